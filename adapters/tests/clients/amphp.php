<?php

// Connects to each port, and echoes each message. script.php gives the arguments.

declare(strict_types=1);

use Amp\Websocket\Client\Rfc6455ConnectionFactory;
use Amp\Websocket\Client\Rfc6455Connector;
use Amp\Websocket\Client\WebsocketHandshake;
use Amp\Websocket\WebsocketClosedException;
use WsFrame\Adapter\Amp\ConnectionFactory;

require __DIR__ . '/../script.php';

$connector = new Rfc6455Connector(ON_WSFRAME ? new ConnectionFactory() : new Rfc6455ConnectionFactory());
foreach (PORTS as $port) {
    Revolt\EventLoop::queue(function () use ($connector, $port): void {
        $connection = $connector->connect(new WebsocketHandshake(url($port)));
        try {
            foreach ($connection as $message) {
                $data = $message->buffer();
                $message->isText() ? $connection->sendText($data) : $connection->sendBinary($data);
            }
        } catch (WebsocketClosedException) {
            // amphp's way to say that the connection ended inside a message.
        }
    });
}
Revolt\EventLoop::run();
