<?php

// Connects to each port, and echoes each message. script.php gives the arguments.

declare(strict_types=1);

use Workerman\Connection\AsyncTcpConnection;

require __DIR__ . '/../script.php';

$worker = new Workerman\Worker();
$worker->onWorkerStart = function (): void {
    foreach (PORTS as $port) {
        $connection = new AsyncTcpConnection((ON_WSFRAME ? 'wsframe' : 'ws') . "://127.0.0.1:$port/");
        $connection->transport = CERTIFICATE ? 'ssl' : 'tcp';
        $connection->websocketOptions = ON_WSFRAME ? new WsFrame\Options(compress: true) : null;
        $connection->onMessage = function (AsyncTcpConnection $connection, string $data): void {
            $connection->websocketType = $connection->websocketReceivedType ?? "\x81";
            $connection->send($data);
        };
        $connection->connect();
    }
};
runWorkerman($worker);
