<?php

// A server that streams, waits and closes, and reports how each connection ended.

declare(strict_types=1);

use Amp\ByteStream\ReadableIterableStream;
use Amp\DeferredFuture;
use Amp\Http\Server\Request;
use Amp\Http\Server\Response;
use Amp\Websocket\WebsocketClient;
use Amp\Websocket\WebsocketCloseInfo;
use Amp\Websocket\WebsocketCount;

require __DIR__ . '/../script.php';

serveAmphp(new class implements Amp\Websocket\Server\WebsocketClientHandler {
    public function __construct(private DeferredFuture $gate = new DeferredFuture())
    {
    }

    public function handleClient(WebsocketClient $client, Request $request, Response $response): void
    {
        $client->onClose(function (int $id, WebsocketCloseInfo $info): void {
            report('closed', code: $info->getCode(), reason: $info->getReason(), byPeer: $info->isByPeer());
        });
        foreach ($client as $message) {
            foreach ($message as $chunk) {
                match ($chunk) {
                    'stream' => $client->streamText(new ReadableIterableStream(["caf\xc3", "\xa9"])),
                    'ping' => $client->ping(),
                    'pongs' => $client->sendText((string) $client->getCount(WebsocketCount::PongsReceived)),
                    'compressed' => $client->sendText(json_encode($client->isCompressionEnabled())),
                    'wait' => $this->gate->getFuture()->await(),
                    'proceed' => $this->gate->complete(),
                    'leave' => $client->close(4002, 'leaving'),
                    default => $client->sendText("got $chunk"),
                };
            }
        }
    }
});
