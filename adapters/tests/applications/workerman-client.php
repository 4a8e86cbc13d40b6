<?php

// A client that pings, and connects once more when its first connection ends.

declare(strict_types=1);

use Workerman\Connection\AsyncTcpConnection;
use Workerman\Protocols\Http\Response;

require __DIR__ . '/../script.php';

$worker = new Workerman\Worker();
$worker->onWorkerStart = function (): void {
    $connection = new AsyncTcpConnection((ON_WSFRAME ? 'wsframe://' : 'ws://') . ADDRESS . '/feed?since=1');
    $connection->headers = ['Authorization' => 'Bearer token', 'Sec-WebSocket-Protocol' => 'feed.v0'];
    $connection->websocketOrigin = 'https://app.example';
    $connection->websocketClientProtocol = 'feed.v2, feed.v1';
    $connection->onConnect = fn () => $connection->send('before the handshake');
    $connection->onWebSocketConnect = function (AsyncTcpConnection $connection, Response $response): void {
        report('open', status: $response->getStatusCode(), protocol: $response->getHeader('Sec-WebSocket-Protocol'));
    };
    $connection->onMessage = fn (AsyncTcpConnection $connection, string $data) => report('message', data: $data);
    $connection->onWebSocketClose = function (AsyncTcpConnection $connection, string $payload): void {
        report('closing', payload: bin2hex($payload));
        $connection->close();
    };
    $connection->onClose = function (AsyncTcpConnection $connection): void {
        report('closed');
        if (!isset($connection->websocketPingInterval)) {
            $connection->websocketPingInterval = 0.1;
            $connection->reconnect();
        }
    };
    $connection->connect();
};
runWorkerman($worker);
