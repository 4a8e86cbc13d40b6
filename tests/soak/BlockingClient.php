<?php

declare(strict_types=1);

namespace WsFrame\Soak;

use WebSocketFrame;
use WsFrame\Connection;
use WsFrame\State;

/** A client that reads and writes only when told to, so a test can make it as rude as it likes. */
final class BlockingClient
{
    public $socket;
    public readonly Connection $connection;

    public function __construct(ServerProcess $server, string $target = '/')
    {
        $this->socket = $server->connect();
        $this->connection = Connection::client("ws://$server->address$target");
        $this->flush();
    }

    public function flush(): void
    {
        @fwrite($this->socket, $this->connection->takeOutput());
    }

    /** The status of the server's response. */
    public function status(): ?int
    {
        // A byte at a time, so that no frame is read and lost.
        while ($this->connection->state === State::Connecting) {
            $this->read(1);
            $this->connection->nextFrame();
        }

        return $this->connection->response?->status;
    }

    public function open(): self
    {
        ensure($this->status() === 101, "The server answered {$this->status()}");

        return $this;
    }

    public function nextFrame(): ?WebSocketFrame
    {
        while (!($frame = $this->connection->nextFrame()) && $this->connection->state !== State::Closed) {
            $this->read(64 << 10);
        }

        return $frame;
    }

    public function checkEcho(): void
    {
        $this->open()->connection->sendText('Hello');
        $this->flush();
        ensure($this->nextFrame()?->payload === 'Hello', 'No echo came');
    }

    private function read(int $size): void
    {
        $bytes = (string) @fread($this->socket, $size);
        $bytes === '' ? $this->connection->receiveEof() : $this->connection->receive($bytes);
    }
}
