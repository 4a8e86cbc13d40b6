--TEST--
Messages from PHP's zlib arrive, for every window and takeover mode, with connections interleaved in mid-message
--EXTENSIONS--
wsframe
zlib
--FILE--
<?php
use WsFrame\{Options, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(7692);
$peers = [];
foreach (every_agreement() as [$role, $parameters, , $theirs]) {
    $compress = zlib_sender(...$theirs);
    $messages = similar_messages(8);
    $stream = '';
    foreach ($messages as $message) {
        [$first, $payload] = mt_rand(0, 5) === 0 ? [0x02, $message] : [0x42, $compress($message)];
        $stream .= implode(random_fragments($first, $payload, pick([1, 4])));
    }
    $peers[] = (object) [
        'connection' => deflating($role, $parameters, new Options(reassemble: pick([true, true, false]))),
        'reads' => random_pieces($role === Role::Server ? mask_frames($stream) : $stream, 24),
        'expected' => [...$messages, ''],
        'got' => [''],
        'name' => "$role->name$parameters",
    ];
}

while ($busy = array_values(array_filter($peers, fn ($peer) => $peer->reads !== []))) {
    $peer = pick($busy);
    $peer->connection->receive(array_shift($peer->reads));
    foreach (drain($peer->connection) as $frame) {
        $peer->got[count($peer->got) - 1] .= $frame->payload;
        if ($frame->fin) {
            $peer->got[] = '';
        }
    }
}
foreach ($peers as $peer) {
    same($peer->expected, $peer->got, $peer->name);
}
echo count($peers), " connections\n";
?>
--EXPECT--
64 connections
