<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

/**
 * A library with an object for each server connection. Each method that sends returns its last output.
 *
 * @template Connection of object
 */
interface Connects extends Streams
{
    /** @return Connection one that has received and sent $payload, and is now idle */
    public function connect(string $payload, ?string $deflate): object;

    /**
     * @param Connection $connection
     * @param list<string> $payloads
     */
    public function send(object $connection, array $payloads, int $opcode): string;

    /** @param list<Connection> $connections */
    public function broadcast(array $connections, string $text): string;
}
