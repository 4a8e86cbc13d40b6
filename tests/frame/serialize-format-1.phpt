--TEST--
serialize() writes stored format 1, which every later release must read
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/wire.inc';

$stored = 'O:14:"WebSocketFrame":8:{s:7:"payload";s:5:"Hello";s:6:"opcode";i:2;s:3:"fin";b:0;s:4:"rsv1";b:1;'
    . 's:4:"rsv2";b:0;s:4:"rsv3";b:1;s:10:"maskingKey";s:4:"abcd";s:6:"format";i:1;}';
$frame = WebSocketFrame::parseFromString(wire(0x52, 'Hello', 'abcd'));
var_dump(serialize($frame) === $stored);
var_dump(unserialize($stored)->serializeToString() === wire(0x52, 'Hello', 'abcd'));

$close = WebSocketFrame::close(4000, 'bye');
[$first, $second] = unserialize(serialize([$close, $close]));
var_dump($first == $close, $first === $second);
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
