--TEST--
A random crowd that comes, grows and goes at the limit never ends the worker, nor changes the limit
--EXTENSIONS--
wsframe
zlib
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=32M
--FILE--
<?php
use WsFrame\{Role, State, Violation};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$plain = str_repeat('x', 3 << 20);
$kinds = [];
foreach ([3000, 40000, 70000, 600000, 1100000, 3 << 20] as $size) {
    $kinds[] = [$size, wire(0x81, substr($plain, 0, $size))];
    $kinds[] = [$size, wire(0xc1, zlib_sender()(substr($plain, 0, $size)))];
}
unset($plain);

$peers = [];
$outcomes = [];
for ($step = 0; $step < 30000; $step++) {
    $index = mt_rand(0, 299);
    $peer = $peers[$index] ??= (object) ['connection' => deflating(Role::Client), 'kind' => pick($kinds), 'at' => 0];
    [$size, $bytes] = $peer->kind;
    $read = substr($bytes, $peer->at, min(mt_rand(1, intdiv(strlen($bytes), 3)), 65536));
    $peer->at += strlen($read);
    $peer->connection->receive($read);

    if ($frame = $peer->connection->nextFrame()) {
        same($size, strlen($frame->payload), 'The size');
        $outcomes[$peer->connection->send($frame) ? 'echoed' : 'refused'] = true;
        $peer->connection->takeOutput();
        $peer->at = 0;
    }
    if ($peer->connection->state === State::Closed) {
        same(Violation::OutOfMemory, $peer->connection->error->violation, 'The violation');
        $outcomes['refused'] = true;
        unset($peers[$index]);
    } elseif (mt_rand(0, 50) === 0) {
        unset($peers[$index]);
    }
}
ksort($outcomes);
echo implode(' ', array_keys($outcomes)), "\n";

unset($peers, $peer, $frame);
echo strlen(str_repeat($read[0], 32 << 20));
?>
--EXPECTF--
echoed refused

Fatal error: Allowed memory size of 33554432 bytes exhausted%A
