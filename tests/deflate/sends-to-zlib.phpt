--TEST--
PHP's zlib reads what is sent, for every window and takeover mode, with connections interleaved in mid-message
--EXTENSIONS--
wsframe
zlib
--FILE--
<?php
use WsFrame\Options;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(7692);
$peers = [];
foreach (every_agreement() as [$role, $parameters, $ours]) {
    $peers[] = (object) [
        'connection' => deflating($role, $parameters, new Options(contextTakeover: mt_rand(0, 3) > 0)),
        'inflate' => zlib_receiver(...$ours),
        'messages' => similar_messages(8),
        'pieces' => [],
        'name' => "$role->name$parameters",
    ];
}

[$plainSize, $wireSize] = [0, 0];
while ($busy = array_values(array_filter($peers, fn ($peer) => $peer->messages !== []))) {
    $peer = pick($busy);
    $opcode = $peer->pieces ? WebSocketFrame::OP_CONTINUATION : WebSocketFrame::OP_BINARY;
    $peer->pieces = $peer->pieces ?: random_pieces($peer->messages[0], pick([1, 4]));
    $frame = new WebSocketFrame(array_shift($peer->pieces), $opcode, $peer->pieces === []);
    $peer->connection->send($frame, compress: mt_rand(0, 7) > 0);
    if ($frame->fin) {
        $wireSize += $peer->connection->pendingOutput;
        $plainSize += strlen($peer->messages[0]);
        same(array_shift($peer->messages), ($peer->inflate)($peer->connection->takeOutput()), $peer->name);
    }
}
echo count($peers), " connections\n";
var_dump($wireSize < 0.8 * $plainSize);
?>
--EXPECT--
64 connections
bool(true)
