--TEST--
Memory follows the bytes that arrived, never a declared length
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

function peak_for(string $bytes): int
{
    memory_reset_peak_usage();
    $before = memory_get_usage();
    deliver(Connection::upgraded(Role::Client), $bytes);
    return memory_get_peak_usage() - $before;
}

$lengths = [
    '2^32' => '00 00 00 01 00 00 00 00',
    '2^62' => '40 00 00 00 00 00 00 00',
    '16 MiB' => '00 00 00 00 01 00 00 00',
];
foreach ($lengths as $name => $digits) {
    $bytes = hex("82 7f $digits") . 'the start';
    echo "$name: ";
    in_every_way($bytes);
    // The least of several tries, because the JIT's compiler allocates too.
    var_dump(min(array_map(peak_for(...), array_fill(0, 20, $bytes))) < 2048);
}
?>
--EXPECT--
2^32: sent close 1009 | Closed 1009 MessageTooBig
bool(true)
2^62: sent close 1009 | Closed 1009 MessageTooBig
bool(true)
16 MiB: Open
bool(true)
