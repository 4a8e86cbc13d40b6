--TEST--
Text that passed the UTF-8 check is checked again after any change
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

function received(): string
{
    return WebSocketFrame::parseFromString(wire(0x81, 'héllo'))->payload;
}

$appended = received();
$appended .= "\xff";
$overwritten = received();
$overwritten[1] = 'e';
$flipped = received();
$flipped ^= "\x80\0\0\0\0\0";
foreach ([$appended, $overwritten, $flipped, substr(received(), 0, 2), strrev(received())] as $text) {
    attempt(fn () => WebSocketFrame::encode($text));
}

$server = Connection::upgraded(Role::Server);
$frame = new WebSocketFrame('valid');
$server->send($frame);
$frame->payload = "\xff";
attempt(fn () => $server->send($frame));

$frame->opcode = WebSocketFrame::OP_BINARY;
$server->send($frame);
$frame->opcode = WebSocketFrame::OP_TEXT;
attempt(fn () => $server->send($frame));
attempt(fn () => $server->send(clone $frame));
?>
--EXPECT--
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
ValueError: The text is not valid UTF-8
