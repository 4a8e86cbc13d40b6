<?php

declare(strict_types=1);

namespace WsFrame\Examples;

use Closure;
use WsFrame\Connection;
use WsFrame\Options;
use WsFrame\ProtocolException;
use WsFrame\Role;
use WsFrame\Violation;

/** Listens on a TCP address, and gives each client a Transport. For wss://, put a TLS proxy in front. */
final class Server
{
    private const LISTEN_BACKLOG = 1024;
    private const PAUSE_SECONDS = 0.1;

    /** HOST:PORT, with the port that the system chose if 0 was asked for. */
    public readonly string $address;
    /** @var resource */
    private $listener;

    /**
     * The callbacks are those of Transport.
     *
     * @param Closure(Transport, string): void $onInput
     * @param ?Closure(Transport): void $onClose
     * @throws SocketException
     */
    public function __construct(
        private readonly Loop $loop,
        string $address,
        private readonly Options $options,
        private readonly Closure $onInput,
        private readonly ?Closure $onClose = null,
    ) {
        // Accepted sockets inherit TCP_NODELAY. Without it, a small write can wait 40 ms for an acknowledgement.
        $context = stream_context_create(['socket' => ['tcp_nodelay' => true, 'backlog' => self::LISTEN_BACKLOG]]);
        $this->listener = @stream_socket_server("tcp://$address", error_message: $cause, context: $context)
            ?: throw new SocketException("Cannot listen on $address: $cause");
        stream_set_blocking($this->listener, false);
        $this->address = (string) stream_socket_get_name($this->listener, false);
        $this->listen();
    }

    private function listen(): void
    {
        $this->loop->onReadable($this->listener, $this->acceptClients(...));
    }

    private function acceptClients(): void
    {
        // Bounded, so that a flood of new clients cannot starve the others.
        for ($accepted = 0; $accepted < self::LISTEN_BACKLOG; $accepted++) {
            $socket = @stream_socket_accept($this->listener, 0);
            if ($socket === false) {
                break;
            }
            $this->serve($socket);
        }
        if ($accepted === 0) {
            // Out of descriptors. The listener stays readable meanwhile, and would make the loop spin.
            $this->loop->stopReading($this->listener);
            $this->loop->setTimer($this->listener, self::PAUSE_SECONDS, $this->listen(...));
        }
    }

    /** @param resource $socket */
    private function serve($socket): void
    {
        $connection = Connection::server($this->options);
        if (Loop::canWatch($socket)) {
            new Transport($this->loop, $socket, $connection, Role::Server, $this->onInput, $this->closed(...));
        } else {
            $connection->reject(503, "The server has too many connections.\n");
            @fwrite($socket, $connection->takeOutput());
            fclose($socket);
        }
    }

    private function closed(Transport $client): void
    {
        $error = $client->connection->error;
        // Clients vanish all the time; that is not worth a line in the log.
        $vanished = $error instanceof ProtocolException && $error->violation === Violation::UnexpectedEof;
        if ($error !== null && !$vanished) {
            error_log("Closed a connection with {$error->getCode()}: {$error->getMessage()}");
        }
        $this->onClose?->__invoke($client);
    }
}
