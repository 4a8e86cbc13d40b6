<?php

declare(strict_types=1);

namespace WsFrame\Bench;

/** The contestants that this PHP has loaded, wsframe first. */
final class Libraries
{
    /** Each one's wrapper, and a class that shows it to be there. */
    private const KNOWN = [
        'wsframe' => [Library\Extension::class, \WebSocketFrame::class],
        'Swoole' => [Library\Swoole::class, \Swoole\WebSocket\Server::class],
        'ext-websocket' => [Library\ExtWebsocket::class, \WebSocket\Protocol::class],
        'amphp' => [Library\Amphp::class, \Amp\Websocket\Parser\Rfc6455Parser::class],
        'Ratchet' => [Library\Ratchet::class, \Ratchet\RFC6455\Messaging\MessageBuffer::class],
        'Workerman' => [Library\Workerman::class, \Workerman\Protocols\Websocket::class],
    ];

    /**
     * @template T of object
     * @param class-string<T> $ability
     * @return array<string, T>
     */
    public static function that(string $ability): array
    {
        $able = [];
        foreach (self::KNOWN as $name => [$wrapper, $proof]) {
            if (class_exists($proof) && ($library = new $wrapper()) instanceof $ability) {
                $able[$name] = $library;
            }
        }
        return $able;
    }

    /** @return list<string> */
    public static function lacking(): array
    {
        return array_keys(array_filter(self::KNOWN, fn (array $classes): bool => !class_exists($classes[1])));
    }
}
