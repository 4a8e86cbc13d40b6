--TEST--
Long messages that end in a block with BFINAL are decoded, and so are those after them
--EXTENSIONS--
wsframe
zlib
--FILE--
<?php
use WsFrame\Role;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$client = deflating(Role::Client);
foreach ([10, 5000, 100000] as $size) {
    [$first, $second] = [random_text($size), random_text($size)];
    same([$first], deliver($client, wire(0xc1, gzdeflate($first) . "\0")), "One stream of $size");
    same([$first], deliver($client, wire(0xc1, gzdeflate($first))), "Nothing after a stream of $size");
    same([$first . $second], deliver($client, wire(0xc1, gzdeflate($first) . zlib_sender()($second))), "Two of $size");
}
echo transcript($client), "\n";
?>
--EXPECT--
Open
