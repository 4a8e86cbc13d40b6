<?php

// Echoes each message; on /broadcast, sends it to every connection. script.php gives the arguments.

declare(strict_types=1);

use Workerman\Connection\TcpConnection;
use Workerman\Protocols\Http\Request;

require __DIR__ . '/../script.php';

$context = ['ssl' => ['local_cert' => CERTIFICATE, 'verify_peer' => false]];
$worker = new Workerman\Worker((ON_WSFRAME ? 'wsframe://' : 'websocket://') . ADDRESS, $context);
$worker->transport = CERTIFICATE ? 'ssl' : 'tcp';
if (ON_WSFRAME) {
    $worker->websocketOptions = new WsFrame\Options(compress: true);
}
// The stock protocol does not tell a message's type, so it answers everything as text.
$worker->onMessage = function (TcpConnection $connection, string $data): void {
    $connection->websocketType = $connection->websocketReceivedType ?? "\x81";
    $connection->send($data);
};
$worker->onWebSocketConnect = function (TcpConnection $connection, Request $request) use ($worker): void {
    if ($request->path() === '/broadcast') {
        $connection->onMessage = function (TcpConnection $sender, string $data) use ($worker): void {
            $type = $sender->websocketReceivedType ?? "\x81";
            foreach ($worker->connections as $connection) {
                $connection->websocketType = $type;
                $connection->send($data);
            }
        };
    }
};
runWorkerman($worker);
