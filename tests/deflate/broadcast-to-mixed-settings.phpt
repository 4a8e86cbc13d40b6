--TEST--
One frame reaches connections of every setting in a form that each can read
--EXTENSIONS--
wsframe
zlib
--FILE--
<?php
use WsFrame\Options;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$frame = new WebSocketFrame(str_repeat(random_text(3000), 4));
$count = 0;
foreach ([1, 2] as $round) {
    foreach (every_agreement() as [$role, $parameters, $ours]) {
        $connection = deflating($role, $parameters, new Options(contextTakeover: pick([true, false])));
        $connection->ping();
        if (pick([true, false])) {
            $connection->takeOutput();
        }
        $skipped = $connection->pendingOutput;
        $connection->send($frame);
        same($frame->payload, zlib_receiver(...$ours)(substr($connection->takeOutput(), $skipped)), $parameters);

        $connection->send($frame, compress: false);
        same([0x81, $frame->payload], array_slice(split_frames($connection->takeOutput())[0], 0, 2), 'Uncompressed');
        $count++;
    }
    $frame->payload .= 'changed';
}
echo "$count sends\n";
?>
--EXPECT--
128 sends
