<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Workerman;

use Throwable;
use TypeError;
use WebSocketFrame;
use Workerman\Connection\ConnectionInterface;
use Workerman\Connection\TcpConnection;
use Workerman\Coroutine;
use Workerman\Protocols\Websocket;
use Workerman\Worker;
use WsFrame\Adapter\Internal\Outgoing;
use WsFrame\Adapter\Internal\Settings;
use WsFrame\Connection;
use WsFrame\Options;
use WsFrame\State;

/**
 * One WebSocket on one TcpConnection: all that a server and a client do alike.
 *
 * @internal
 */
abstract class Session
{
    /** Whether the sends made during one read wait for one write, unless the application says. */
    protected const COALESCE = true;

    /** The most that is held back for one write, so that a handler which sends much does not fill the send buffer. */
    private const HOLD_LIMIT = 65536;

    private const PONG_TYPE = "\x8a";

    protected Connection $protocol;

    /** A frame that was parsed along with the handshake. */
    protected ?WebSocketFrame $early = null;

    /** The bytes of the peer's handshake so far; null once they have been taken. */
    private ?string $head = '';

    private bool $open = false;

    /** @var list<array{string, string}> The payload and type of each send before the handshake. */
    private array $waiting = [];
    private int $waitingSize = 0;

    private bool $coalesce = false;
    private bool $inCoroutine = false;
    private bool $holding = false;
    private bool $leftPlaceholder = false;

    public function __construct(protected readonly TcpConnection $tcp)
    {
    }

    /** Reads on in the handshake, and calls open() if it succeeds. */
    abstract protected function handshake(): void;

    abstract protected function notifyClose(WebSocketFrame $frame): void;

    /** Called when the TcpConnection has closed. */
    public function stop(): void
    {
        $this->holding = false;
    }

    public function read(string $bytes): void
    {
        $tcp = $this->tcp;
        $protocol = $this->protocol;
        $tcp->consumeRecvBuffer(strlen($bytes));
        if ($this->leftPlaceholder) {
            $this->leftPlaceholder = false;
            $bytes = substr($bytes, 1);
        }
        $protocol->setMaxMessageSize($tcp->maxPackageSize);
        $protocol->receive($bytes);
        if ($this->head !== null) {
            $this->head .= $bytes;
            $this->handshake();
        }
        if ($this->open) {
            $this->deliver();
        }

        if (!Buffers::isReceiving($tcp)) {
            // resumeRecv() calls input() only if the receive buffer is not empty.
            if ($tcp->getStatus() === TcpConnection::STATUS_ESTABLISHED && !$this->leftPlaceholder) {
                $this->leftPlaceholder = true;
                Buffers::unread($tcp, ' ');
            }
        } elseif ($protocol->state === State::Closed) {
            $this->write($protocol->takeOutput());
            // A peer that was refused may still be sending. Closing at once would reset it before it had read why.
            $protocol->error === null ? $tcp->close() : $tcp->end();
        }
    }

    /** The bytes for Workerman to write; none if they have to wait. */
    public function encode(string $payload): string
    {
        $tcp = $this->tcp;
        $type = $tcp->websocketType ?? Websocket::BINARY_TYPE_BLOB;
        if (!$this->open) {
            $this->wait($payload, $type);
            return '';
        }
        if (!$this->holding) {
            // Workerman drops whatever meets a full buffer, and tells the application. It gets a dummy to drop, so
            // that the message does not enter the compressor's history.
            $queued = $tcp->getSendBufferQueueSize();
            return $queued > 0 && $queued >= $tcp->maxSendBufferSize ? ' ' : $this->frame($payload, $type);
        }

        $bytes = $this->frame($payload, $type);
        $held = Buffers::hold($tcp, $bytes);
        if ($held > self::HOLD_LIMIT || $held >= $tcp->maxSendBufferSize) {
            $this->release();
        } elseif ($this->inCoroutine && $held === strlen($bytes)) {
            // The handler may suspend for long, and its reply must not wait for that.
            $tcp->eventLoop?->delay(0, $this->release(...));
        }
        return '';
    }

    /** Tells the application that the handshake is complete, then sends what waited for that. */
    protected function open(string $callback, object $head): void
    {
        $this->open = true;
        $this->coalesce = (bool) ($this->setting('websocketCoalesce') ?? static::COALESCE);
        $this->inCoroutine = Coroutine::isCoroutine();
        $this->tcp->websocketType ??= Websocket::BINARY_TYPE_BLOB;
        $this->notify($callback, $head);

        [$waiting, $this->waiting] = [$this->waiting, []];
        $this->write(implode(array_map(fn (array $send) => $this->frame(...$send), $waiting)));
    }

    /** For Workerman's own Request and Response. After this, handshake() is not called again. */
    protected function takeHead(): string
    {
        [$head, $this->head] = [$this->head, null];
        return (string) $head;
    }

    /** @return array<string> The names in an application's comma-separated list. */
    protected static function subprotocols(string $list): array
    {
        return array_unique(array_diff(array_map(trim(...), explode(',', $list)), ['']));
    }

    protected function options(): Options
    {
        $options = $this->setting('websocketOptions') ?? new Options();
        if (!$options instanceof Options) {
            throw new TypeError('websocketOptions must be a WsFrame\Options, not ' . get_debug_type($options));
        }
        // The application's callbacks may answer Ping and Close.
        return Settings::adapt($options, autoReply: false);
    }

    /** Workerman's WebSocket settings and callbacks are dynamic properties of the connection or of its worker. */
    protected function setting(string $name): mixed
    {
        return $this->tcp->$name ?? $this->tcp->worker->$name ?? null;
    }

    /** Calls the application's callback of that name, and says whether there is one. */
    protected function notify(string $name, mixed ...$arguments): bool
    {
        $callback = $this->setting($name);
        if (!is_callable($callback)) {
            return false;
        }
        try {
            $callback($this->tcp, ...$arguments);
        } catch (Throwable $error) {
            $this->release();
            Worker::stopAll(250, $error);
        }
        return true;
    }

    protected function write(string $bytes): void
    {
        if ($bytes !== '') {
            $this->tcp->send($bytes, true);
        }
    }

    private function deliver(): void
    {
        $tcp = $this->tcp;
        $protocol = $this->protocol;
        // Behind other output, Workerman gathers the writes by itself.
        $this->holding = $this->holding || ($this->coalesce && $tcp->getSendBufferQueueSize() === 0);
        while (Buffers::isReceiving($tcp) && $frame = $this->early ?? $protocol->nextFrame()) {
            $this->early = null;
            $opcode = $frame->opcode;
            if ($opcode >= WebSocketFrame::OP_CLOSE) {
                $this->onControl($frame);
                continue;
            }
            // @phpstan-ignore preInc.type (Workerman does not declare that its counters are integers)
            ++ConnectionInterface::$statistics['total_request'];
            $tcp->websocketReceivedType = $opcode === WebSocketFrame::OP_TEXT
                ? Websocket::BINARY_TYPE_BLOB
                : Websocket::BINARY_TYPE_ARRAYBUFFER;
            try {
                if ($tcp->onMessage !== null) {
                    ($tcp->onMessage)($tcp, $frame->payload);
                }
            } catch (Throwable $error) {
                $this->release();
                $tcp->error($error);
            }
        }
        $this->release();
    }

    private function onControl(WebSocketFrame $frame): void
    {
        if ($frame->opcode === WebSocketFrame::OP_CLOSE) {
            // A callback that closes the connection has given the answer that it wants.
            $this->notifyClose($frame);
            Outgoing::close($this->protocol, (int) $frame->getCloseCode());
            return;
        }
        // In Workerman's Ping and Pong callbacks, send() makes a Pong.
        $type = $this->tcp->websocketType;
        $this->tcp->websocketType = self::PONG_TYPE;
        if ($frame->opcode === WebSocketFrame::OP_PONG) {
            $this->notify('onWebSocketPong', $frame->payload);
        } elseif (!$this->notify('onWebSocketPing', $frame->payload)) {
            $this->tcp->send($frame->payload);
        }
        $this->tcp->websocketType = $type;
    }

    /** Workerman's type is a frame's first byte. Its RSV1 is not looked at: compression is the connection's. */
    private function frame(string $payload, string $type): string
    {
        $bits = ord($type);
        Outgoing::send($this->protocol, $payload, $bits & 0x0f, $bits >= 0x80);
        return $this->protocol->takeOutput();
    }

    private function wait(string $payload, string $type): void
    {
        $tcp = $this->tcp;
        if ($this->waitingSize >= $tcp->maxSendBufferSize) {
            $this->notify('onError', ConnectionInterface::SEND_FAIL, 'The send buffer is full: message dropped');
            return;
        }
        $this->waiting[] = [$payload, $type];
        // One more, so that empty messages fill the buffer too.
        $this->waitingSize += strlen($payload) + 1;
        if ($this->waitingSize >= $tcp->maxSendBufferSize) {
            $this->notify('onBufferFull');
        }
    }

    private function release(): void
    {
        if ($this->holding) {
            $this->holding = false;
            Buffers::release($this->tcp);
        }
    }
}
