<?php

// Takes the examples' client through every case of the Autobahn fuzzingserver at the URL given.

declare(strict_types=1);

namespace WsFrame\Examples;

use Closure;
use WsFrame\Options;

require __DIR__ . '/../../examples/lib/bootstrap.php';

/** Runs one connection to its end. */
function visit(string $url, Closure $onMessage): void
{
    $loop = new Loop();
    (new Client($loop, new Options(compress: true)))->connect($url, function (Transport $server) use ($onMessage) {
        while ($frame = $server->connection->nextFrame()) {
            if (!$frame->isControl()) {
                $onMessage($frame, $server->connection);
            }
        }
    });
    $loop->run();
}

$url = $argv[1];
$count = 0;
visit("$url/getCaseCount", function ($frame) use (&$count) {
    $count = (int) $frame->payload;
});
for ($case = 1; $case <= $count; $case++) {
    visit("$url/runCase?case=$case&agent=wsframe", fn ($frame, $connection) => $connection->send($frame));
}
visit("$url/updateReports?agent=wsframe", fn () => null);
