<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Workerman;

use WebSocketFrame;
use Workerman\Connection\AsyncTcpConnection;
use Workerman\Protocols\Http\Response;
use Workerman\Protocols\Ws;
use Workerman\Timer;
use Workerman\Worker;
use WsFrame\Connection;
use WsFrame\HandshakeException;
use WsFrame\State;

/** @internal */
final class ClientSession extends Session
{
    /** A client's script may well end right after a send. */
    protected const COALESCE = false;

    private ?int $pingTimer = null;

    public function __construct(private readonly AsyncTcpConnection $client)
    {
        parent::__construct($client);
    }

    /** Not before the socket is connected: until then the application may still set its headers. */
    public function sendRequest(): void
    {
        $client = $this->client;
        $offer = $client->websocketClientProtocol ?? '';
        /** @var array<string|int> $headers */
        $headers = $client->headers;
        foreach ($headers as $name => $value) {
            if (strcasecmp("$name", 'Sec-WebSocket-Protocol') === 0) {
                $offer .= ",$value";
                unset($headers[$name]);
            }
        }
        if (!empty($client->websocketOrigin)) {
            $headers['Origin'] = $client->websocketOrigin;
        }
        $scheme = $client->transport === 'ssl' ? 'wss' : 'ws';

        $this->protocol = Connection::client(
            "$scheme://{$client->getRemoteHost()}:{$client->getRemotePort()}{$client->getRemoteURI()}",
            self::subprotocols($offer),
            $headers,
            $this->options(),
        );
        $this->write($this->protocol->takeOutput());
    }

    public function stop(): void
    {
        parent::stop();
        if ($this->pingTimer !== null) {
            Timer::del($this->pingTimer);
        }
    }

    protected function handshake(): void
    {
        $this->early = $this->protocol->nextFrame();
        if ($this->protocol->error instanceof HandshakeException) {
            Worker::safeEcho("The WebSocket handshake failed: {$this->protocol->error->getMessage()}\n");
        } elseif ($this->protocol->state !== State::Connecting) {
            $this->open('onWebSocketConnect', $this->response());
            $this->startPinging();
        }
    }

    protected function notifyClose(WebSocketFrame $frame): void
    {
        $this->notify('onWebSocketClose', $frame->payload);
    }

    /** Workerman's Response finds a header only as the server spelt it, so Workerman's own parser makes it. */
    private function response(): Response
    {
        $parser = new class extends Ws {
            public function parse(string $head): Response
            {
                return self::parseResponse($head);
            }
        };
        return $parser->parse($this->takeHead());
    }

    private function startPinging(): void
    {
        $interval = $this->setting('websocketPingInterval');
        $connected = $this->client->getStatus() === AsyncTcpConnection::STATUS_ESTABLISHED;
        if ($connected && is_numeric($interval) && $interval > 0) {
            $this->pingTimer = Timer::add((float) $interval, function (): void {
                $this->protocol->ping();
                $this->write($this->protocol->takeOutput());
            });
        }
    }
}
