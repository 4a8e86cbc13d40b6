--TEST--
A frame that was broadcast is framed again after a change, and no queue alters another
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/stream.inc';

[$one, $two] = [Connection::upgraded(Role::Server), Connection::upgraded(Role::Server)];
$frame = new WebSocketFrame('a');
$one->send($frame);
$two->send($frame);
$one->sendText('only one');
$frame->payload = 'b';
$two->send($frame);
echo transcript($one), "\n", transcript($two), "\n";

$one->send($frame);
$output = $one->takeOutput();
$output[2] = 'X';
$one->send($frame);
$frame->opcode = WebSocketFrame::OP_BINARY;
$two->send($frame);
unset($frame);
echo transcript($one), "\n", transcript($two), "\n";
?>
--EXPECT--
sent text "a", text "only one" | Open
sent text "a", text "b" | Open
sent text "b" | Open
sent binary "b" | Open
