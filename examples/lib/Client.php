<?php

declare(strict_types=1);

namespace WsFrame\Examples;

use Closure;
use ValueError;
use WsFrame\Connection;
use WsFrame\Options;
use WsFrame\Role;

/** Connects to ws:// and wss:// URLs. */
final class Client
{
    private const CONNECT_SECONDS = 10;

    /** @param ?string $caFile The PEM certificates to trust, in place of the system's. */
    public function __construct(
        private readonly Loop $loop,
        private readonly Options $options,
        private readonly ?string $caFile = null,
    ) {
    }

    /**
     * Blocks until TCP and TLS are set up; the WebSocket handshake then runs on the loop.
     * The callbacks are those of Transport.
     *
     * @param Closure(Transport, string): void $onInput
     * @param ?Closure(Transport): void $onClose
     * @throws ValueError for a malformed URL
     * @throws SocketException
     */
    public function connect(string $url, Closure $onInput, ?Closure $onClose = null): Transport
    {
        $connection = Connection::client($url, options: $this->options);

        return new Transport($this->loop, $this->openSocket($url), $connection, Role::Client, $onInput, $onClose);
    }

    /** @return resource */
    private function openSocket(string $url)
    {
        $secure = strcasecmp((string) parse_url($url, PHP_URL_SCHEME), 'wss') === 0;
        $host = (string) parse_url($url, PHP_URL_HOST);
        $port = parse_url($url, PHP_URL_PORT) ?? ($secure ? 443 : 80);
        $address = ($secure ? 'tls' : 'tcp') . "://$host:$port";

        $tls = ['verify_peer' => true, 'verify_peer_name' => true, 'peer_name' => trim($host, '[]')];
        if ($this->caFile !== null) {
            $tls['cafile'] = $this->caFile;
        }
        $context = stream_context_create(['socket' => ['tcp_nodelay' => true], 'ssl' => $tls]);

        // Only the first of PHP's warnings says why a certificate was refused.
        $cause = null;
        set_error_handler(function (int $level, string $message) use (&$cause): bool {
            $cause ??= strtr($message, ['stream_socket_client(): ' => '', "\n" => ' ']);
            return true;
        });
        try {
            return stream_socket_client($address, timeout: self::CONNECT_SECONDS, context: $context)
                ?: throw new SocketException("Cannot connect to $host:$port: $cause");
        } finally {
            restore_error_handler();
        }
    }
}
