<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use stdClass;
use Workerman\Connection\TcpConnection;
use Workerman\Protocols\Websocket;

/** It stands in for its own connection, which so has no socket, and is not made anew for each request. */
final class Workerman extends TcpConnection implements Handshakes
{
    private string $sent = '';

    public function __construct()
    {
        $this->context = new stdClass();
    }

    public function __destruct()
    {
    }

    public function send(mixed $sendBuffer, bool $raw = false): bool
    {
        assert(is_string($sendBuffer));
        $this->sent = $sendBuffer;
        return true;
    }

    public function handshake(array $requests): string
    {
        foreach ($requests as $request) {
            Websocket::dealHandshake($request, $this);
        }
        return $this->sent;
    }
}
