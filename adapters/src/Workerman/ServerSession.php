<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Workerman;

use ValueError;
use WebSocketFrame;
use Workerman\Connection\TcpConnection;
use Workerman\Protocols\Http\Request as WorkermanRequest;
use Workerman\Worker;
use WsFrame\Connection;
use WsFrame\Request;
use WsFrame\State;

/** @internal */
final class ServerSession extends Session
{
    public function __construct(TcpConnection $tcp)
    {
        parent::__construct($tcp);
        $this->protocol = Connection::server($this->options());
    }

    protected function handshake(): void
    {
        $request = $this->protocol->nextRequest();
        if ($request === null) {
            return;
        }
        $head = new WorkermanRequest($this->takeHead());
        $this->notify('onWebSocketConnect', $head);
        if ($this->tcp->getStatus() !== TcpConnection::STATUS_ESTABLISHED) {
            return;
        }
        try {
            $this->accept($request);
        } catch (ValueError $error) {
            // Applications copy parts of the request into these headers, so this must not stop the worker.
            Worker::safeEcho("Bad \$connection->headers: {$error->getMessage()}\n");
            $this->protocol->reject(500);
        }
        if ($this->protocol->state === State::Open) {
            $this->write($this->protocol->takeOutput());
            $this->open('onWebSocketConnected', $head);
        }
    }

    protected function notifyClose(WebSocketFrame $frame): void
    {
        $this->notify('onWebSocketClose');
    }

    /** Answers with the lines in $connection->headers. Among them, the application names its subprotocol. */
    private function accept(Request $request): void
    {
        $headers = [];
        $subprotocols = [];
        foreach (array_filter($this->tcp->headers, is_string(...)) as $line) {
            [$name, $value] = explode(':', $line, 2) + [1 => ''];
            match (strtolower($name)) {
                'sec-websocket-protocol' => array_push($subprotocols, ...self::subprotocols($value)),
                // Compression is agreed by websocketOptions.
                'sec-websocket-extensions' => null,
                default => $headers[$name][] = trim($value, " \t"),
            };
        }
        $shared = array_values(array_intersect($subprotocols, $request->subprotocols));
        $this->protocol->accept($shared[0] ?? null, $headers);
    }
}
