--TEST--
With reassemble off, each fragment comes out checked, and can be sent on
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Options, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$options = new Options(reassemble: false);
$frames = wire(0x01, "a\xc3") . wire(0x00) . wire(0x80, "\xa9") . wire(0x82, 'b');
in_every_way($frames, $options);
in_every_way(wire(0x01, "a\xc3") . wire(0x80, 'b'), $options);

$upstream = Connection::upgraded(Role::Client, $options);
$upstream->receive($frames);
$downstream = Connection::upgraded(Role::Server);
array_map($downstream->send(...), drain($upstream));
var_dump($downstream->takeOutput() === $frames);
?>
--EXPECT--
got text "a\xc3"..., continuation ""..., continuation "\xa9", binary "b" | Open
got text "a\xc3"... | sent close 1007 | Closed 1007 InvalidUtf8
bool(true)
