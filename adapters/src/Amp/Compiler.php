<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Amp;

use Amp\Websocket\Parser\WebsocketFrameCompiler;
use Amp\Websocket\Parser\WebsocketFrameType;
use WsFrame\Adapter\Internal\Outgoing;
use WsFrame\Connection;

/** @internal */
final class Compiler implements WebsocketFrameCompiler
{
    public function __construct(private readonly Connection $protocol, private readonly ?CorkedSocket $socket)
    {
    }

    public function compileFrame(WebsocketFrameType $frameType, string $data, bool $isFinal): string
    {
        if ($frameType === WebsocketFrameType::Close) {
            // amphp closes the socket as soon as this frame's write returns.
            $this->socket?->uncork();
        }
        Outgoing::send($this->protocol, $data, $frameType->value, $isFinal);
        return $this->protocol->takeOutput();
    }
}
