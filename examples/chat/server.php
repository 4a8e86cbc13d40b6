<?php

// A chat room and its web page, on one port. Open the address that it prints in two browser tabs.
//
//     php examples/chat/server.php 127.0.0.1:9002 [--compress]

declare(strict_types=1);

namespace WsFrame\Examples;

use WsFrame\Options;

require __DIR__ . '/../lib/bootstrap.php';
require __DIR__ . '/Page.php';
require __DIR__ . '/Room.php';

CommandLine::run('HOST:PORT [--compress]', function (CommandLine $arguments): int {
    $loop = new Loop();
    $page = new Page((string) file_get_contents(__DIR__ . '/index.html'));
    $room = new Room();
    // The default for origins lets only pages from this host connect.
    $options = new Options(maxMessageSize: 256 << 10, compress: $arguments->has('--compress'));

    $onInput = function (Transport $client, string $bytes) use ($page, $room): void {
        $page->serveIfAsked($client->connection, $bytes);
        $room->onInput($client);
    };
    $server = new Server($loop, $arguments->operand, $options, $onInput, $room->onClose(...));
    echo "Listening on http://$server->address\n";
    $loop->run();

    return 0;
});
