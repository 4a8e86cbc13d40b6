<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Amp;

use Amp\Websocket\Parser\WebsocketFrameHandler;
use Amp\Websocket\Parser\WebsocketFrameType;
use Amp\Websocket\Parser\WebsocketParser;
use Amp\Websocket\Parser\WebsocketParserException;
use WsFrame\Connection;

/** @internal */
final class Parser implements WebsocketParser
{
    public function __construct(
        private readonly Connection $protocol,
        private readonly WebsocketFrameHandler $handler,
        private readonly ?CorkedSocket $socket,
    ) {
    }

    public function push(string $data): void
    {
        $this->protocol->receive($data);
        $this->socket?->cork();
        try {
            // The handler suspends this Fiber until the application has taken the frame.
            while ($frame = $this->protocol->nextFrame()) {
                $this->handler->handleFrame(WebsocketFrameType::from($frame->opcode), $frame->payload, $frame->fin);
            }
        } finally {
            $this->socket?->uncork();
        }
        $this->socket?->flush();

        $error = $this->protocol->error;
        if ($error !== null) {
            throw new WebsocketParserException($error->getCode(), $error->getMessage());
        }
    }

    public function cancel(): void
    {
        $this->protocol->receiveEof();
    }
}
