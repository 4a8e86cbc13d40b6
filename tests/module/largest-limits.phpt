--TEST--
Limits of PHP_INT_MAX do not overflow
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Deflate, Options};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/handshake.inc';

$options = new Options(PHP_INT_MAX, PHP_INT_MAX);
echo serve(request_head(), $options)['line'];
$deflate = Deflate::fromHeader('permessage-deflate');
in_every_way(hex('01 01 41  80 01 42  c1 07 f2 48 cd c9 c9 07 00'), $options, $deflate);
in_every_way(hex('82 7f 00 00 00 00 7f ff ff ff 41'), $options);
?>
--EXPECT--
101 Open
got text "AB", text "Hello" | Open
Open
