<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

use WebSocketFrame;

final class JsonReport implements Report
{
    public function __construct(private readonly int $previewSize)
    {
    }

    public function head(Head $head): void
    {
        self::line([
            'type' => 'handshake',
            'offset' => $head->offset,
            'from' => $head->from,
            'length' => strlen($head->text),
            'startLine' => $head->startLine,
            'extensions' => $head->extensions,
        ]);
    }

    public function frame(Side $from, Header $header, WebSocketFrame $frame): void
    {
        $preview = new Preview($frame, $this->previewSize);
        self::line([
            'type' => 'frame',
            'offset' => $header->offset,
            'from' => $from,
            ...array_change_key_case($header->flags()),
            'opcode' => $frame->opcode,
            'length' => $header->length,
            'key' => $header->key(),
            'closeCode' => $frame->getCloseCode(),
            'size' => strlen($frame->payload),
            'text' => preg_match('//u', $preview->bytes) === 1 ? $preview->bytes : null,
            'hex' => bin2hex($preview->bytes),
            'truncated' => $preview->truncated,
        ]);
    }

    public function violation(BrokenRule $broken): void
    {
        self::line([
            'type' => 'violation',
            'offset' => $broken->offset,
            'rule' => $broken->rule,
            'closeCode' => $broken->closeCode,
            'message' => $broken->getMessage(),
            'hint' => $broken->hint,
        ]);
    }

    /** @param array<string, mixed> $record */
    private static function line(array $record): void
    {
        $json = json_encode($record, JSON_THROW_ON_ERROR | JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE);
        // DEL is the one control character that json_encode() lets through.
        echo str_replace("\x7f", '\u007f', $json), "\n";
    }
}
