<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

use WebSocketFrame;
use WsFrame\Violation;

final class TextReport implements Report
{
    private const ROW = "%8s  %-6s  %-8s  %-12s  %8s  %-8s  %s\n";
    private const OPCODES = [
        WebSocketFrame::OP_CONTINUATION => 'continuation',
        WebSocketFrame::OP_TEXT => 'text',
        WebSocketFrame::OP_BINARY => 'binary',
        WebSocketFrame::OP_CLOSE => 'close',
        WebSocketFrame::OP_PING => 'ping',
        WebSocketFrame::OP_PONG => 'pong',
    ];

    private bool $titled = false;

    public function __construct(private readonly int $previewSize)
    {
    }

    public function head(Head $head): void
    {
        $details = Text::quote($head->startLine)
            . ($head->extensions === '' ? '' : ' ' . Text::quote($head->extensions));
        $this->row($head->offset, $head->from->value, '-', 'handshake', strlen($head->text), '-', $details);
    }

    public function frame(Side $from, Header $header, WebSocketFrame $frame): void
    {
        $preview = new Preview($frame, $this->previewSize);
        $size = strlen($frame->payload);
        $this->row(
            $header->offset,
            $from->value,
            implode(',', array_keys(array_filter($header->flags()))) ?: '-',
            self::OPCODES[$frame->opcode],
            (int) $header->length,
            $header->key() ?? '-',
            ltrim($frame->getCloseCode() . ' ' . Text::quote($preview->bytes))
                . ($preview->truncated ? '...' : '')
                . ($size === $header->length ? '' : " (inflated to $size)"),
        );
    }

    public function violation(BrokenRule $broken): void
    {
        $code = $broken->closeCode === null ? '' : " (close code $broken->closeCode)";
        echo "Violation at offset $broken->offset: $broken->rule$code: {$broken->getMessage()}.\n";
        echo $broken->hint === null ? '' : "$broken->hint.\n";
    }

    private function row(int|string ...$cells): void
    {
        if (!$this->titled) {
            printf(self::ROW, 'offset', 'from', 'flags', 'opcode', 'length', 'key', 'payload');
            $this->titled = true;
        }
        printf(self::ROW, ...$cells);
    }
}
