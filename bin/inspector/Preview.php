<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

use WebSocketFrame;

/** What a frame has to show: the start of its payload, or of its close reason. */
final class Preview
{
    public readonly string $bytes;
    public readonly bool $truncated;

    public function __construct(WebSocketFrame $frame, int $size)
    {
        $content = $frame->getCloseReason() ?? $frame->payload;
        $isBinary = $frame->opcode === WebSocketFrame::OP_BINARY;
        $this->bytes = $isBinary ? substr($content, 0, $size) : Text::startOf($content, $size);
        $this->truncated = strlen($content) > $size;
    }
}
