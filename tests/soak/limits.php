<?php

// What the example servers do with too many clients, and with clients that stop cooperating.

declare(strict_types=1);

namespace WsFrame\Soak;

use WebSocketFrame;

function floodPayload(int $number): string
{
    return str_pad("$number", 50_000, '.');
}

/** Sends without reading until the socket has taken nothing for two seconds. Returns how many whole messages went. */
function flood(BlockingClient $client): int
{
    stream_set_timeout($client->open()->socket, 2);
    for ($sent = 0; $sent < 4000; $sent++) {
        $frame = WebSocketFrame::encode(floodPayload($sent), masked: true);
        if (@fwrite($client->socket, $frame) !== strlen($frame)) {
            stream_set_timeout($client->socket, PATIENCE_SECONDS);
            return $sent;
        }
    }
    ensure(false, 'The server took 200 MB from a client that read nothing');
}

function backPressure(): void
{
    $server = new ServerProcess();
    $idleHeap = $server->heapBytes();
    $client = new BlockingClient($server);
    $sent = flood($client);
    ensure($sent > 0, 'The server took nothing');
    ensure($server->heapBytes() - $idleHeap < 1 << 20, 'The server is hoarding output');
    (new BlockingClient($server))->checkEcho();

    stream_socket_shutdown($client->socket, STREAM_SHUT_WR);
    for ($number = 0; $number < $sent; $number++) {
        ensure($client->nextFrame()?->payload === floodPayload($number), "Message $number of $sent was lost");
    }
}

function beyondSelect(): void
{
    $server = new ServerProcess();
    $clients = $statuses = [];
    for ($count = 0; $count < 1100; $count++) {
        $clients[] = new BlockingClient($server);
        $statuses[] = end($clients)->status();
    }
    ensure(array_values(array_unique($statuses)) === [101, 503], 'Expected 101 and then 503');
    $served = array_keys($statuses, 101);
    ensure(count($served) >= 1000, 'Only ' . count($served) . ' clients were served');
    array_map(fn (int $index) => $clients[$index]->checkEcho(), $served);

    $clients = [];
    $server->waitUntilIdle();
    (new BlockingClient($server))->checkEcho();
}

function outOfDescriptors(): void
{
    $server = new ServerProcess(maxDescriptors: 32);
    $clients = array_map(fn () => new BlockingClient($server), range(1, 40));
    waitUntil(fn () => $server->holdsDescriptor(31), 'The server did not use all its descriptors');
    $clients[0]->checkEcho();

    $ticks = $server->cpuTicks();
    sleep(2);
    ensure($server->cpuTicks() - $ticks < 30, 'The server spins');

    $last = array_pop($clients);
    $clients = [];
    $last->checkEcho();
}

/** The four wait side by side, because together their time-outs take long. */
function timeOuts(): void
{
    $server = new ServerProcess();
    $chat = new ServerProcess('chat/server.php');
    $idle = (new BlockingClient($server))->open();

    $unfinished = $server->connect();
    fwrite($unfinished, "GET / HTTP/1.1\r\n");

    $lingering = (new BlockingClient($server))->open();
    $lingering->connection->close();
    $lingering->flush();

    // The chat answers a binary message with a Close frame, which this client ignores.
    $deaf = (new BlockingClient($chat, '/chat?name=a'))->open();
    $deaf->connection->sendBinary('');
    $deaf->flush();

    $stalled = new BlockingClient($server);
    flood($stalled);

    ensure(str_starts_with((string) fgets($unfinished), 'HTTP/1.1 408 '), 'No 408 for an unfinished handshake');
    $chat->waitUntilIdle();
    $server->waitUntilIdle(but: 1);
    $idle->checkEcho();
}
