<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use Swoole\WebSocket\Server;
use WsFrame\Bench\Traffic;

/** It checks no UTF-8, and masks with a constant key. */
final class Swoole implements Codec, Streams
{
    public function parse(array $frames): string
    {
        $payload = '';
        foreach ($frames as $frame) {
            $payload = Server::unpack($frame)->data;
        }
        return $payload;
    }

    public function encode(array $payloads, int $opcode, bool $masked): string
    {
        $frame = '';
        $flags = SWOOLE_WEBSOCKET_FLAG_FIN | ($masked ? SWOOLE_WEBSOCKET_FLAG_MASK : 0);
        foreach ($payloads as $payload) {
            $frame = Server::pack($payload, $opcode, $flags);
        }
        return $frame;
    }

    public function receive(array $reads, ?string $deflate): string
    {
        $buffer = $payload = '';
        foreach ($reads as $bytes) {
            $buffer .= $bytes;
            $payload = $this->parse(Traffic::takeFrames($buffer));
        }
        return $payload;
    }
}
