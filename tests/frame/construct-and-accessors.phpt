--TEST--
The constructor and the accessors agree with the properties, and check what they are given
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';

echo json_encode((new ReflectionClass(WebSocketFrame::class))->getConstants()), "\n";
echo bin2hex((new WebSocketFrame())->serializeToString()), "\n";

$frame = new WebSocketFrame('one', WebSocketFrame::OP_BINARY, fin: false);
echo bin2hex($frame->serializeToString()), "\n";
$frame->setPayload('two');
$frame->setOpcode(WebSocketFrame::OP_TEXT);
echo json_encode([$frame->getPayload(), $frame->payload, $frame->getOpcode(), $frame->opcode]), "\n";
echo json_encode(array_map(fn ($opcode) => (new WebSocketFrame('', $opcode))->isControl(), [0, 1, 2, 8, 9, 10])), "\n";

attempt(fn () => new WebSocketFrame('', -1));
attempt(fn () => new WebSocketFrame('', WebSocketFrame::OP_PING, false));
attempt(fn () => new WebSocketFrame(str_repeat('x', 126), WebSocketFrame::OP_PONG));
attempt(fn () => $frame->setOpcode(11));
attempt(fn () => $frame->setOpcode(WebSocketFrame::OP_PING));
attempt(fn () => (new WebSocketFrame('', WebSocketFrame::OP_PING))->setPayload(str_repeat('x', 126)));
attempt(fn () => (new WebSocketFrame("\xff"))->serializeToString());
?>
--EXPECT--
{"OP_CONTINUATION":0,"OP_TEXT":1,"OP_BINARY":2,"OP_CLOSE":8,"OP_PING":9,"OP_PONG":10}
8100
02036f6e65
["two","two",1,1]
[false,false,false,true,true,true]
ValueError: The opcode must be one of the WebSocketFrame::OP_* constants, -1 given
ValueError: A control frame must not be fragmented
ValueError: The payload of a control frame must not exceed 125 bytes
ValueError: The opcode must be one of the WebSocketFrame::OP_* constants, 11 given
ValueError: A control frame must not be fragmented
ValueError: The payload of a control frame must not exceed 125 bytes
ValueError: The text is not valid UTF-8
