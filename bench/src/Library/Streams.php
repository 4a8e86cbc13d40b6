<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

interface Streams
{
    /**
     * Reads a client's bytes as one server connection, and returns the last message.
     *
     * @param list<string> $reads
     * @param ?string $deflate the agreed Sec-WebSocket-Extensions value
     */
    public function receive(array $reads, ?string $deflate): string;
}
