<?php

// One request of two_threads.c. It uses all that a thread keeps: masking keys, deflate engines and enum cases.

use WsFrame\{Connection, Options, State, Violation};

require_once __DIR__ . '/../support/objects.inc';
require_once __DIR__ . '/../support/random.inc';

// Each thread has its own text, so that a mix-up shows.
$texts = array_map(fn ($size) => bin2hex(random_bytes(8)) . random_text($size), [10, 300, 20000]);
for ($round = 0; $round < 200; $round++) {
    $options = new Options(compress: $round % 4 > 0, contextTakeover: $round % 4 === 1);
    [$client, $server] = [Connection::client('ws://server.example', options: $options), Connection::server($options)];
    $server->receive($client->takeOutput());
    $server->nextRequest();
    $server->accept();
    deliver($client, $server->takeOutput());
    same(State::Open, $client->state, 'The state');

    array_map($client->sendText(...), $texts);
    array_map($server->sendText(...), deliver($server, $client->takeOutput()));
    same($texts, deliver($client, $server->takeOutput()), 'The echo');

    deliver($server, wire(0x81));
    same(Violation::UnmaskedFrame, $server->error->violation, 'The violation');
}

// These are left for the end of the request to free.
$objects = one_of_each();
