--TEST--
A caller's mistake throws and queues nothing, and what was queued before it is kept
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/stream.inc';

$server = Connection::upgraded(Role::Server);
$server->sendText('kept');
$reserved = new WebSocketFrame();
$reserved->rsv1 = true;
attempt(fn () => $server->sendText("\xff"));
attempt(fn () => $server->ping(str_repeat('x', 126)));
attempt(fn () => $server->close(1006));
attempt(fn () => $server->close(1000, str_repeat('x', 124)));
attempt(fn () => $server->close(1000, "\xff"));
attempt(fn () => $server->send(new WebSocketFrame("\x03\xed", WebSocketFrame::OP_CLOSE)));
attempt(fn () => $server->send(new WebSocketFrame('', WebSocketFrame::OP_CONTINUATION)));
attempt(fn () => $server->send($reserved));

echo "Within a fragmented message:\n";
$server->send(new WebSocketFrame("\xe2", fin: false));
attempt(fn () => $server->sendText('new'));
attempt(fn () => $server->send(new WebSocketFrame("\x82a", WebSocketFrame::OP_CONTINUATION, false)));
attempt(fn () => $server->send(new WebSocketFrame("\x82", WebSocketFrame::OP_CONTINUATION)));
$server->ping();
$server->send(new WebSocketFrame("\x82\xac", WebSocketFrame::OP_CONTINUATION));
echo transcript($server), "\n";
?>
--EXPECT--
ValueError: The text is not valid UTF-8
ValueError: The payload of a control frame must not exceed 125 bytes
ValueError: The close code must be 1000-1003, 1007-1014 or 3000-4999
ValueError: The payload of a control frame must not exceed 125 bytes
ValueError: The text is not valid UTF-8
ValueError: The close code must be 1000-1003, 1007-1014 or 3000-4999
ValueError: A continuation frame has no message to continue
ValueError: An RSV bit is set that no agreed extension allows on this frame
Within a fragmented message:
ValueError: A new message began before the fragmented one ended
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
sent text "kept", text "\xe2"..., ping "", continuation "\x82\xac" | Open
