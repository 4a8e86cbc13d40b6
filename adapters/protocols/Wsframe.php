<?php

declare(strict_types=1);

namespace Protocols;

use Workerman\Connection\AsyncTcpConnection;
use Workerman\Connection\TcpConnection;
use WsFrame\Adapter\Workerman\ClientSession;
use WsFrame\Adapter\Workerman\ServerSession;
use WsFrame\Adapter\Workerman\Session;

/**
 * The protocol of wsframe:// addresses, for a Worker or an AsyncTcpConnection. Workerman looks for it in this
 * namespace.
 *
 * There is no decode(). Workerman would cache its results by the raw bytes, across connections, and a compressed
 * frame means something else on each. So input() delivers the messages itself, and never reports a package.
 */
final class Wsframe
{
    private const JSON = JSON_UNESCAPED_UNICODE | JSON_INVALID_UTF8_SUBSTITUTE | JSON_THROW_ON_ERROR;

    /** @var array<int, Session> By the connection's object id, which the session keeps in use. */
    private static array $sessions = [];

    public static function input(string $buffer, TcpConnection $connection): int
    {
        (self::$sessions[spl_object_id($connection)] ?? self::start($connection))->read($buffer);
        return 0;
    }

    public static function encode(mixed $data, TcpConnection $connection): string
    {
        return (self::$sessions[spl_object_id($connection)] ?? self::start($connection))->encode(
            is_scalar($data) ? (string) $data : json_encode($data, self::JSON),
        );
    }

    public static function onConnect(AsyncTcpConnection $connection): void
    {
        // The application's onConnect has run, and may have closed the connection.
        if ($connection->getStatus() === TcpConnection::STATUS_ESTABLISHED) {
            $session = self::$sessions[spl_object_id($connection)] ?? self::start($connection);
            assert($session instanceof ClientSession);
            $session->sendRequest();
        }
    }

    public static function onClose(TcpConnection $connection): void
    {
        (self::$sessions[spl_object_id($connection)] ?? null)?->stop();
        unset(self::$sessions[spl_object_id($connection)]);
    }

    private static function start(TcpConnection $connection): Session
    {
        return self::$sessions[spl_object_id($connection)] = $connection instanceof AsyncTcpConnection
            ? new ClientSession($connection)
            : new ServerSession($connection);
    }
}
