<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Ratchet;

use Exception;
use Psr\Http\Message\RequestInterface;
use Ratchet\ConnectionInterface;
use Ratchet\MessageComponentInterface as StringComponent;
use Ratchet\RFC6455\Messaging\DataInterface;
use Ratchet\WebSocket\MessageComponentInterface as MessageComponent;
use Ratchet\WebSocket\WsConnection as StockConnection;
use stdClass;
use WebSocketFrame;
use WsFrame\Adapter\Internal\Outgoing;
use WsFrame\Adapter\Rfc6455\Frames;
use WsFrame\Adapter\Rfc6455\Message;
use WsFrame\Connection;
use WsFrame\State;

/**
 * What the application's callbacks receive.
 *
 * @property RequestInterface $httpRequest
 */
final class WsConnection extends StockConnection
{
    private bool $delivering = false;
    private ?string $awaitedPong = null;

    /** @internal */
    public function __construct(
        private readonly ConnectionInterface $transport,
        private readonly Connection $protocol,
        RequestInterface $request,
    ) {
        parent::__construct($transport);
        $this->httpRequest = $request;
        $this->WebSocket = new stdClass();
        $this->WebSocket->closing = false;
    }

    /** @param mixed $msg A string, a frame or a message. */
    public function send($msg): static
    {
        Frames::send($this->protocol, $msg);
        if (!$this->delivering) {
            $this->flush();
        }
        return $this;
    }

    /** @param int|numeric-string|DataInterface $code */
    public function close($code = 1000): void
    {
        if ($this->WebSocket->closing) {
            return;
        }
        if ($code instanceof DataInterface) {
            Frames::send($this->protocol, $code);
        }
        // Nothing more is queued if a Close frame already was.
        Outgoing::close($this->protocol, $code instanceof DataInterface ? 1000 : (int) $code);
        $this->WebSocket->closing = true;
        $this->flush();
        $this->transport->close();
    }

    /**
     * Hands the component each message of one read, then writes all that it sent.
     *
     * @internal
     */
    public function deliver(string $bytes, MessageComponent|StringComponent $component): void
    {
        $protocol = $this->protocol;
        $protocol->receive($bytes);
        $this->delivering = true;
        try {
            while ($protocol->state === State::Open && $frame = $protocol->nextFrame()) {
                if ($frame->opcode < WebSocketFrame::OP_CLOSE) {
                    try {
                        if ($component instanceof MessageComponent) {
                            $component->onMessage($this, new Message($frame));
                        } else {
                            $component->onMessage($this, $frame->payload);
                        }
                    } catch (Exception $exception) {
                        // Caught here, not in IoServer, so that the rest of the read is still delivered.
                        $component->onError($this, $exception);
                    }
                } elseif ($frame->opcode === WebSocketFrame::OP_PONG && $frame->payload === $this->awaitedPong) {
                    $this->awaitedPong = null;
                }
            }
        } finally {
            $this->delivering = false;
            $this->flush();
        }
        if ($protocol->state !== State::Open) {
            $this->close();
        }
    }

    /** @internal */
    public function keepAlive(string $token): void
    {
        if ($this->awaitedPong !== null) {
            $this->close();
            return;
        }
        $this->awaitedPong = $token;
        $this->protocol->ping($token);
        $this->flush();
    }

    private function flush(): void
    {
        $output = $this->protocol->takeOutput();
        if ($output !== '') {
            $this->transport->send($output);
        }
    }
}
