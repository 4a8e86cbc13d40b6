<?php

declare(strict_types=1);

namespace WsFrame\Examples;

use Closure;
use WsFrame\Connection;
use WsFrame\HandshakeException;
use WsFrame\Role;
use WsFrame\State;

/** Moves bytes between one non-blocking socket and its Connection, and closes the socket in the end. */
final class Transport
{
    private const READ_SIZE = 64 << 10;
    /** A backlog goes out in slices, so that a slow peer does not have the rest of it copied again and again. */
    private const SLICE_SIZE = 256 << 10;
    /** A peer that lets this much pile up behind its backlog is dropped. */
    private const MAX_PENDING_OUTPUT = 4 << 20;

    private const HANDSHAKE_SECONDS = 10;
    private const CLOSE_SECONDS = 5;
    /** How long a peer may leave its backlog untouched. */
    private const STALL_SECONDS = 30;

    /** Output that the socket did not take at once. Newer output waits in the Connection. */
    private string $backlog = '';
    private int $backlogOffset = 0;
    /** The state that the timer was set for. */
    private ?State $timedState = null;
    private bool $timedOut = false;

    /**
     * $onInput takes the requests and frames out of the connection; what it queues there is then sent in one write.
     * It is called with each read's bytes, which the connection already has, and with '' when the input ends or a
     * backlog clears. $onClose is called once, when the socket has been closed.
     *
     * @param resource $socket
     * @param Closure(self, string): void $onInput
     * @param ?Closure(self): void $onClose
     */
    public function __construct(
        private readonly Loop $loop,
        private $socket,
        public readonly Connection $connection,
        private readonly Role $role,
        private readonly Closure $onInput,
        private readonly ?Closure $onClose = null,
    ) {
        stream_set_blocking($socket, false);
        // PHP's own buffer would cut every read to 8 KiB, and copy it once more.
        stream_set_read_buffer($socket, 0);
        $loop->onReadable($socket, $this->read(...));
        $this->flush();
    }

    /** While this is true, whatever produces the messages should wait. */
    public function isBackedUp(): bool
    {
        return $this->backlog !== '';
    }

    /** Whether we gave up waiting for the peer. The Connection sees only that its input ended. */
    public function hasTimedOut(): bool
    {
        return $this->timedOut;
    }

    /** Sends what was queued outside $onInput. It never calls back, so it is safe in the middle of a broadcast. */
    public function flush(): void
    {
        $connection = $this->connection;
        if ($this->backlog !== '') {
            if ($connection->pendingOutput > self::MAX_PENDING_OUTPUT) {
                $this->abort();
            }
            return;
        }

        $output = $connection->takeOutput();
        if ($output !== '') {
            $written = @fwrite($this->socket, $output);
            if ($written === false) {
                $this->abort();
                return;
            }
            if ($written < strlen($output)) {
                $this->startBacklog($output, $written);
                return;
            }
        }
        if ($connection->state !== $this->timedState) {
            $this->enter($connection->state);
        }
    }

    private function read(): void
    {
        $bytes = @fread($this->socket, self::READ_SIZE);
        if ($bytes !== false && $bytes !== '') {
            $this->connection->receive($bytes);
            ($this->onInput)($this, $bytes);
            $this->flush();
        } elseif ($bytes === false || feof($this->socket)) {
            $this->endInput();
        }
    }

    private function endInput(): void
    {
        $this->connection->receiveEof();
        ($this->onInput)($this, '');
        $this->flush();
        if ($this->isBackedUp()) {
            // The peer may have closed only its own half. We come back here when the backlog has cleared.
            $this->loop->stopReading($this->socket);
        } else {
            $this->close();
        }
    }

    private function startBacklog(string $output, int $written): void
    {
        $this->backlog = $output;
        $this->backlogOffset = $written;
        $this->loop->onWritable($this->socket, $this->writeBacklog(...));
        $this->loop->setTimer($this->socket, self::STALL_SECONDS, $this->timeOut(...));
        // Not reading makes TCP slow the peer down. Only one side may do this, or each could wait for the other.
        if ($this->role === Role::Server) {
            $this->loop->stopReading($this->socket);
        }
    }

    private function writeBacklog(): void
    {
        $written = @fwrite($this->socket, substr($this->backlog, $this->backlogOffset, self::SLICE_SIZE));
        if ($written === false) {
            $this->abort();
            return;
        }
        $this->backlogOffset += $written;
        if ($this->backlogOffset === strlen($this->backlog)) {
            $this->endBacklog();
            ($this->onInput)($this, '');
            $this->flush();
        } elseif ($written > 0) {
            $this->loop->setTimer($this->socket, self::STALL_SECONDS, $this->timeOut(...));
        }
    }

    private function endBacklog(): void
    {
        $this->backlog = '';
        $this->timedState = null;
        $this->loop->stopWriting($this->socket);
        $this->loop->onReadable($this->socket, $this->read(...));
    }

    /** Called when all output has been written. */
    private function enter(State $state): void
    {
        $this->timedState = $state;
        match ($state) {
            State::Connecting => $this->loop->setTimer($this->socket, self::HANDSHAKE_SECONDS, $this->timeOut(...)),
            State::Open => $this->loop->clearTimer($this->socket),
            State::Closing => $this->loop->setTimer($this->socket, self::CLOSE_SECONDS, $this->timeOut(...)),
            State::Closed => $this->linger(),
        };
    }

    private function timeOut(): void
    {
        $this->timedOut = true;
        if ($this->role === Role::Server && $this->connection->state === State::Connecting) {
            $this->connection->reject(408, "The WebSocket handshake took too long.\n");
            $this->flush();
        } else {
            $this->abort();
        }
    }

    /**
     * Closing a socket that has unread input resets it, and the peer could lose our last bytes. So we read on until
     * the peer closes. The server goes first (RFC 6455, section 7.1.1), unless there never was a WebSocket connection.
     */
    private function linger(): void
    {
        if ($this->role === Role::Server || $this->connection->error instanceof HandshakeException) {
            stream_socket_shutdown($this->socket, STREAM_SHUT_WR);
        }
        $this->loop->setTimer($this->socket, self::CLOSE_SECONDS, $this->close(...));
    }

    /** Drops the output. The next reads find what had already arrived and then the end, which closes the socket. */
    private function abort(): void
    {
        stream_socket_shutdown($this->socket, STREAM_SHUT_RDWR);
        $this->connection->takeOutput();
        $this->endBacklog();
    }

    private function close(): void
    {
        $this->loop->stopReading($this->socket);
        $this->loop->clearTimer($this->socket);
        fclose($this->socket);
        $this->onClose?->__invoke($this);
    }
}
