--TEST--
The size limit counts the inflated bytes, and is inclusive
--EXTENSIONS--
wsframe
zlib
--FILE--
<?php
use WsFrame\{Deflate, Options, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
foreach ([str_repeat('x', 100), random_payload(100), random_text(50000)] as $message) {
    $frame = wire(0xc2, zlib_sender()($message));
    foreach ([0, 1] as $over) {
        $client = deflating(Role::Client, '', new Options(strlen($message) - $over));
        echo deliver($client, $frame) === [$message] ? 'delivered' : transcript($client), "\n";
    }
}
in_every_way(hex('c2 7f 00 00 00 01 00 00 00 00'), null, Deflate::fromHeader('permessage-deflate'));
?>
--EXPECT--
delivered
sent close 1009 | Closed 1009 MessageTooBig
delivered
sent close 1009 | Closed 1009 MessageTooBig
delivered
sent close 1009 | Closed 1009 MessageTooBig
sent close 1009 | Closed 1009 MessageTooBig
