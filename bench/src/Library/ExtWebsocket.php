<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use WebSocket\MessageType;
use WebSocket\Protocol;

final class ExtWebsocket implements Codec
{
    public function parse(array $frames): string
    {
        $payload = '';
        foreach ($frames as $frame) {
            $payload = Protocol::decode($frame)->payload;
        }
        return $payload;
    }

    public function encode(array $payloads, int $opcode, bool $masked): string
    {
        $frame = '';
        $type = $opcode === 1 ? MessageType::Text : MessageType::Binary;
        foreach ($payloads as $payload) {
            $frame = Protocol::encode($payload, $type, $masked);
        }
        return $frame;
    }
}
