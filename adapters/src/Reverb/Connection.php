<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Reverb;

use Illuminate\Container\Container;
use Laravel\Reverb\Contracts\Logger;
use Laravel\Reverb\Servers\Reverb\Connection as StockConnection;
use Laravel\Reverb\Servers\Reverb\Http\Connection as HttpConnection;
use Ratchet\RFC6455\Messaging\Frame;
use React\EventLoop\Loop;
use Throwable;
use WebSocketFrame;
use WsFrame\Adapter\Internal\Outgoing;
use WsFrame\Adapter\Rfc6455\Frames;
use WsFrame\Adapter\Rfc6455\Message;
use WsFrame\Connection as Protocol;
use WsFrame\State;

/**
 * React's stream gathers the writes of one read into one system call.
 *
 * @internal
 */
final class Connection extends StockConnection
{
    public function __construct(HttpConnection $connection, private readonly Protocol $protocol)
    {
        parent::__construct($connection);
    }

    /** To Reverb, zero means no limit. */
    public function withMaxMessageSize(int $size): void
    {
        $this->protocol->setMaxMessageSize($size ?: PHP_INT_MAX);
    }

    public function openBuffer(): void
    {
        $this->connection->__call('on', ['data', $this->deliver(...)]);
        if ($this->onClose !== null) {
            $this->connection->__call('on', ['close', $this->onClose]);
        }
        // Frames that came with the handshake wait until the controller has opened the Pusher connection.
        Loop::futureTick(fn () => $this->deliver(''));
    }

    public function send(mixed $message): void
    {
        Frames::send($this->protocol, $message);
        $this->connection->send($this->protocol->takeOutput());
    }

    /** @param mixed $message A Close frame, or its payload. */
    public function close(mixed $message = null): void
    {
        if (is_string($message) && $message !== '') {
            Outgoing::send($this->protocol, $message, WebSocketFrame::OP_CLOSE);
        } elseif ($message) {
            Frames::send($this->protocol, $message);
        }
        // Unless a Close frame is queued already. Not 1000, which tells a client not to come back after a restart.
        $this->protocol->close(Frame::CLOSE_GOING_AWAY);
        $this->connection->send($this->protocol->takeOutput())->close();
    }

    private function deliver(string $bytes): void
    {
        $this->protocol->receive($bytes);
        try {
            while ($this->protocol->state === State::Open && $frame = $this->protocol->nextFrame()) {
                if ($frame->isControl()) {
                    $this->control(Frames::toStock($frame));
                } elseif ($this->onMessage !== null) {
                    ($this->onMessage)(new Message($frame));
                }
            }
        } catch (Throwable $error) {
            Container::getInstance()->make(Logger::class)->error($error->getMessage());
            $this->protocol->close(Frame::CLOSE_SRV_ERR);
        }
        if ($this->protocol->state !== State::Open) {
            $this->close();
        }
    }
}
