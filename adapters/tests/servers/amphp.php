<?php

// Echoes each message; on /broadcast, sends it to every connection. script.php gives the arguments.

declare(strict_types=1);

use Amp\Http\Server\Request;
use Amp\Http\Server\Response;
use Amp\Websocket\Server\WebsocketClientGateway;
use Amp\Websocket\WebsocketClient;

require __DIR__ . '/../script.php';

$echo = new class implements Amp\Websocket\Server\WebsocketClientHandler {
    public function __construct(private WebsocketClientGateway $gateway = new WebsocketClientGateway())
    {
    }

    public function handleClient(WebsocketClient $client, Request $request, Response $response): void
    {
        $this->gateway->addClient($client);
        $broadcast = $request->getUri()->getPath() === '/broadcast';
        while ($message = $client->receive()) {
            $data = $message->buffer();
            if ($broadcast) {
                $message->isText() ? $this->gateway->broadcastText($data) : $this->gateway->broadcastBinary($data);
            } else {
                $message->isText() ? $client->sendText($data) : $client->sendBinary($data);
            }
        }
    }
};

// By default amphp reads 100 frames a second from a client.
serveAmphp($echo, heartbeatQueue: null, rateLimit: null);
