<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Amp;

use Amp\ByteStream\ReadableStreamIteratorAggregate;
use Amp\ByteStream\StreamException;
use Amp\Cancellation;
use Amp\Socket\Socket;
use Amp\Socket\SocketAddress;
use Amp\Socket\TlsInfo;
use Amp\Socket\TlsState;
use Closure;
use IteratorAggregate;
use Revolt\EventLoop;

/**
 * Gathers the replies to one read into one write. Uncorked, it is the socket that it wraps.
 *
 * @implements IteratorAggregate<int, string>
 * @internal
 */
final class CorkedSocket implements Socket, IteratorAggregate
{
    use ReadableStreamIteratorAggregate;

    /** Past this, a writer waits for the peer as it would without the cork. */
    private const LIMIT = 65536;

    private bool $corked = false;
    private string $held = '';
    private bool $flushIsDeferred = false;

    public function __construct(private readonly Socket $socket)
    {
    }

    public function cork(): void
    {
        $this->corked = true;
    }

    public function uncork(): void
    {
        $this->corked = false;
    }

    public function flush(): void
    {
        if ($this->held !== '') {
            [$bytes, $this->held] = [$this->held, ''];
            $this->socket->write($bytes);
        }
    }

    public function write(string $bytes): void
    {
        $this->held .= $bytes;
        if (!$this->corked || isset($this->held[self::LIMIT])) {
            $this->flush();
        } elseif (!$this->flushIsDeferred) {
            // The application may now wait for something else, and leave the rest of the read unhandled.
            $this->flushIsDeferred = true;
            EventLoop::defer($this->flushUnattended(...));
        }
    }

    private function flushUnattended(): void
    {
        $this->flushIsDeferred = false;
        try {
            $this->flush();
        } catch (StreamException) {
            // The reader and the next writer learn of it from the closed socket.
            $this->socket->close();
        }
    }

    public function end(): void
    {
        $this->flush();
        $this->socket->end();
    }

    public function read(?Cancellation $cancellation = null, ?int $limit = null): ?string
    {
        return $this->socket->read($cancellation, $limit);
    }

    public function close(): void
    {
        $this->socket->close();
    }

    public function isClosed(): bool
    {
        return $this->socket->isClosed();
    }

    public function onClose(Closure $onClose): void
    {
        $this->socket->onClose($onClose);
    }

    public function isReadable(): bool
    {
        return $this->socket->isReadable();
    }

    public function isWritable(): bool
    {
        return $this->socket->isWritable();
    }

    public function getLocalAddress(): SocketAddress
    {
        return $this->socket->getLocalAddress();
    }

    public function getRemoteAddress(): SocketAddress
    {
        return $this->socket->getRemoteAddress();
    }

    public function setupTls(?Cancellation $cancellation = null): void
    {
        $this->socket->setupTls($cancellation);
    }

    public function shutdownTls(?Cancellation $cancellation = null): void
    {
        $this->socket->shutdownTls($cancellation);
    }

    public function isTlsConfigurationAvailable(): bool
    {
        return $this->socket->isTlsConfigurationAvailable();
    }

    public function getTlsState(): TlsState
    {
        return $this->socket->getTlsState();
    }

    public function getTlsInfo(): ?TlsInfo
    {
        return $this->socket->getTlsInfo();
    }
}
