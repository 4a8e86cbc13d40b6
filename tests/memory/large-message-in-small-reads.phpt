--TEST--
10 MiB in reads of 1,460 bytes or of one byte arrives intact, in about its own size
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=128M
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$message = str_repeat(random_text(10 << 10), 1024);
$bytes = wire(0x81, $message, MASKING_KEY);
foreach ([1460, 1] as $readSize) {
    $server = Connection::upgraded(Role::Server);
    $frame = null;
    memory_reset_peak_usage();
    $before = memory_get_usage();
    for ($at = 0; $frame === null && $at < strlen($bytes); $at += $readSize) {
        $server->receive($readSize === 1 ? $bytes[$at] : substr($bytes, $at, $readSize));
        $frame = $server->nextFrame();
    }
    $kept = (memory_get_usage() - $before) / strlen($message);
    $peak = (memory_get_peak_usage() - $before) / strlen($message);
    echo json_encode([$frame->payload === $message, $kept < 1.01, $peak < 2.01]), "\n";
}
?>
--EXPECT--
[true,true,true]
[true,true,true]
