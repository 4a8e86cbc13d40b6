<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Workerman;

use Workerman\Connection\TcpConnection;

/**
 * The little that a protocol needs of a TcpConnection and has no public method for. Never instantiated: it extends
 * that class to reach its protected members.
 *
 * @internal
 */
abstract class Buffers extends TcpConnection
{
    public static function isReceiving(TcpConnection $connection): bool
    {
        return $connection->getStatus() === self::STATUS_ESTABLISHED && !$connection->isPaused;
    }

    public static function unread(TcpConnection $connection, string $bytes): void
    {
        $connection->recvBuffer = $bytes . $connection->recvBuffer;
    }

    /**
     * Queues bytes without writing them, and gives the size of the queue. They wait in Workerman's own buffer, so
     * that a raw send stays behind them and close() does not drop them.
     */
    public static function hold(TcpConnection $connection, string $bytes): int
    {
        $connection->sendBuffer .= $bytes;
        return strlen($connection->sendBuffer);
    }

    public static function release(TcpConnection $connection): void
    {
        $bytes = $connection->sendBuffer;
        if ($bytes === '') {
            return;
        }
        if ($connection->getStatus() === self::STATUS_ESTABLISHED) {
            $connection->sendBuffer = '';
            $connection->send($bytes, true);
        } else {
            // It is closing, so send() would refuse. baseWrite() finishes the closing when the buffer is empty.
            $connection->eventLoop?->onWritable($connection->socket, $connection->baseWrite(...));
        }
    }
}
