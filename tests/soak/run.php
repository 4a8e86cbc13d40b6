<?php

// php run.php [SEED], with WSFRAME_MODULE naming the extension for the servers.

declare(strict_types=1);

namespace WsFrame\Soak;

require __DIR__ . '/../../examples/lib/Loop.php';
foreach (['BlockingClient', 'Ending', 'ServerProcess', 'Visit', 'checks', 'churn', 'limits'] as $name) {
    require __DIR__ . "/$name.php";
}

runChecks([
    'A client that does not read is not read from, and loses nothing' => backPressure(...),
    "Clients beyond select()'s limit get 503, and the others carry on" => beyondSelect(...),
    'A server without descriptors waits, and then serves its queue' => outOfDescriptors(...),
    'A stuck handshake, close or write is timed out, and an idle client is not' => timeOuts(...),
    'Under churn nothing is lost or reordered, and memory is flat' => fn () => churn((int) ($argv[1] ?? 0)),
]);
