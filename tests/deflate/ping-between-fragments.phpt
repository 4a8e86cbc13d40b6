--TEST--
A Ping between compressed fragments comes out first, with or without reassembly
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Deflate, Options, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';

$deflate = Deflate::fromHeader('permessage-deflate');
$frames = hex('41 03 f2 48 cd  89 00  80 04 c9 c9 07 00');
in_every_way($frames, null, $deflate);
in_every_way($frames . hex('c1 05 f2 00 11 00 00'), new Options(reassemble: false), $deflate);

$client = deflating(Role::Client);
$client->receive($frames);
var_dump(array_column(drain($client), 'rsv1') === [false, false]);
?>
--EXPECT--
got ping "", text "Hello" | sent pong "" | Open
got text "He"..., ping "", continuation "llo", text "Hello" | sent pong "" | Open
bool(true)
