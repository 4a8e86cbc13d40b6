<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

interface Handshakes
{
    /**
     * Answers each request on a new connection, and returns the last answer.
     *
     * @param list<string> $requests
     */
    public function handshake(array $requests): string;
}
