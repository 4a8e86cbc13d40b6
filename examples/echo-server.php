<?php

// Sends every message back to its sender.
//
//     php examples/echo-server.php 127.0.0.1:9001 [--compress]
//
// The protocol is all in echoMessages(). The sockets, time-outs and back-pressure are in lib/Transport.php.

declare(strict_types=1);

namespace WsFrame\Examples;

use WsFrame\Options;

require __DIR__ . '/lib/bootstrap.php';

function echoMessages(Transport $client): void
{
    $connection = $client->connection;
    if ($connection->nextRequest()) {
        $connection->accept();
    }
    // Ping and Close have been answered by the time they come out.
    while ($frame = $connection->nextFrame()) {
        if (!$frame->isControl()) {
            $connection->send($frame);
        }
    }
}

CommandLine::run('HOST:PORT [--compress]', function (CommandLine $arguments): int {
    $loop = new Loop();
    $options = new Options(compress: $arguments->has('--compress'));
    $server = new Server($loop, $arguments->operand, $options, echoMessages(...));
    echo "Listening on ws://$server->address\n";
    $loop->run();

    return 0;
});
