<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Pawl;

use Psr\Http\Message\RequestInterface;
use Psr\Http\Message\ResponseInterface;
use Ratchet\Client\WebSocket as StockWebSocket;
use React\EventLoop\LoopInterface;
use React\Socket\ConnectionInterface;
use WebSocketFrame;
use WsFrame\Adapter\Internal\Outgoing;
use WsFrame\Adapter\Rfc6455\Frames;
use WsFrame\Adapter\Rfc6455\Message;
use WsFrame\Connection;
use WsFrame\State;

/** What Connector's promise gives. React's stream gathers the writes of one read into one system call. */
final class WebSocket extends StockWebSocket
{
    private bool $ended = false;

    /**
     * @param ?WebSocketFrame $early The first frame, if it came in the same read as the response.
     * @internal
     */
    public function __construct(
        ConnectionInterface $stream,
        ResponseInterface $response,
        RequestInterface $request,
        private readonly Connection $protocol,
        private ?WebSocketFrame $early,
        LoopInterface $loop,
    ) {
        // The parent relays the stream's close, error and drain events. Only its parser has to go.
        parent::__construct($stream, $response, $request);
        $stream->removeAllListeners('data');
        $stream->on('data', $this->deliver(...));
        // By then the application has attached its listeners.
        $loop->futureTick(fn () => $this->deliver(''));
    }

    /**
     * @param mixed $msg A string, a frame or a message.
     * @return bool False while the stream's buffer is full.
     */
    public function send($msg): bool
    {
        Frames::send($this->protocol, $msg);
        return $this->_stream->write($this->protocol->takeOutput());
    }

    /**
     * @param int $code
     * @param string $reason
     */
    public function close($code = 1000, $reason = ''): void
    {
        Outgoing::close($this->protocol, (int) $code, (string) $reason);
        $this->end($code, $reason);
    }

    private function deliver(string $bytes): void
    {
        $this->protocol->receive($bytes);
        while (!$this->ended && $frame = $this->early ?? $this->protocol->nextFrame()) {
            $this->early = null;
            match ($frame->opcode) {
                WebSocketFrame::OP_PING => $this->emit('ping', [Frames::toStock($frame), $this]),
                WebSocketFrame::OP_PONG => $this->emit('pong', [Frames::toStock($frame), $this]),
                WebSocketFrame::OP_CLOSE => null,
                default => $this->emit('message', [new Message($frame), $this]),
            };
        }
        if ($this->protocol->state === State::Closed) {
            $reason = $this->protocol->error?->getMessage() ?? $this->protocol->closeReason;
            $this->end($this->protocol->closeCode, $reason);
        } else {
            $this->_stream->write($this->protocol->takeOutput());
        }
    }

    private function end(?int $code, ?string $reason): void
    {
        $this->ended = true;
        $this->_stream->write($this->protocol->takeOutput());
        ($this->_close)($code, $reason);
        $this->_stream->end();
    }
}
