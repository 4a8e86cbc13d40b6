<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use WebSocketFrame;
use WsFrame\Bench\{CallTable, Content, FloorWork, Traffic, Trials};
use WsFrame\Bench\Library\Extension;

/** The methods and properties of WebSocketFrame. Each loop is written out, since a callback would outweigh its body. */
final class FrameCalls
{
    private const SMALL = [64];
    private const ALL = [16, 128, 1 << 10, 16 << 10];

    public static function run(): void
    {
        $table = new CallTable('WebSocketFrame');
        $extension = new Extension();
        foreach (
            [
                '`parseFromString`' => [FloorWork::NewMessage, Trials::parse($extension, Content::Json)],
                '`encode`' => [FloorWork::NewString, Trials::encode($extension, Content::Json)],
                '`encode`, masked' => [FloorWork::NewString, Trials::encode($extension, Content::Json, true)],
            ] as $label => [$floor, $calls]
        ) {
            $table->race($label, self::ALL, $floor->trial(...), $calls);
        }
        $text = fn (string $payload): string => $payload;
        $frame = fn (string $payload): WebSocketFrame => new WebSocketFrame($payload);
        $wire = fn (string $payload): string => Traffic::frame(0x81, $payload);
        $decode = Traffic::payloadOf(...);
        $table->loop('`serializeToString`', self::ALL, FloorWork::NewString, $frame, self::serialize(...), $decode);
        $table->loop('`new`', self::SMALL, FloorWork::NewObject, $text, self::construct(...));
        $table->loop('`clone`', self::SMALL, FloorWork::NewObject, $frame, self::duplicate(...));
        $table->loop('`close`', self::SMALL, FloorWork::NewMessage, $text, self::close(...));
        $table->loop('`frameLength`', self::SMALL, FloorWork::Call, $wire, self::frameLength(...), $decode);
        $table->loop('`setPayload`', self::SMALL, FloorWork::Call, $text, self::setPayload(...));
        $table->loop('`->payload =`', self::SMALL, FloorWork::Call, $text, self::writePayload(...));
        $table->loop('`->fin =`', self::SMALL, FloorWork::Call, $frame, self::writeFin(...));
        $table->loop('`getPayload`', self::SMALL, FloorWork::Call, $frame, self::getPayload(...));
        $table->loop('`->payload`', self::SMALL, FloorWork::Call, $frame, self::readPayload(...));
        $table->loop('`->opcode`', self::SMALL, FloorWork::Call, $frame, self::readOpcode(...));
        $table->loop('`isControl`', self::SMALL, FloorWork::Call, $frame, self::isControl(...));
    }

    /** @param non-empty-list<WebSocketFrame> $frames */
    private static function serialize(array $frames): string
    {
        foreach ($frames as $frame) {
            $bytes = $frame->serializeToString();
        }
        return $bytes;
    }

    /** @param non-empty-list<string> $payloads */
    private static function construct(array $payloads): string
    {
        foreach ($payloads as $payload) {
            $frame = new WebSocketFrame($payload);
        }
        return $frame->payload;
    }

    /** @param non-empty-list<WebSocketFrame> $frames */
    private static function duplicate(array $frames): string
    {
        foreach ($frames as $frame) {
            $copy = clone $frame;
        }
        return $copy->payload;
    }

    /** @param non-empty-list<string> $reasons */
    private static function close(array $reasons): string
    {
        foreach ($reasons as $reason) {
            $payload = WebSocketFrame::close(1000, $reason)->payload;
        }
        return substr($payload, 2);
    }

    /** @param non-empty-list<string> $frames */
    private static function frameLength(array $frames): string
    {
        foreach ($frames as $bytes) {
            $length = WebSocketFrame::frameLength($bytes);
        }
        return $length === strlen($bytes) ? $bytes : '';
    }

    /** @param non-empty-list<string> $payloads */
    private static function setPayload(array $payloads): string
    {
        $frame = new WebSocketFrame();
        foreach ($payloads as $payload) {
            $frame->setPayload($payload);
        }
        return $frame->payload;
    }

    /** @param non-empty-list<string> $payloads */
    private static function writePayload(array $payloads): string
    {
        $frame = new WebSocketFrame();
        foreach ($payloads as $payload) {
            $frame->payload = $payload;
        }
        return $frame->payload;
    }

    /** @param non-empty-list<WebSocketFrame> $frames */
    private static function writeFin(array $frames): string
    {
        foreach ($frames as $frame) {
            $frame->fin = false;
        }
        return ord($frame->serializeToString()[0]) === WebSocketFrame::OP_TEXT ? $frame->payload : '';
    }

    /** @param non-empty-list<WebSocketFrame> $frames */
    private static function getPayload(array $frames): string
    {
        foreach ($frames as $frame) {
            $payload = $frame->getPayload();
        }
        return $payload;
    }

    /** @param non-empty-list<WebSocketFrame> $frames */
    private static function readPayload(array $frames): string
    {
        foreach ($frames as $frame) {
            $payload = $frame->payload;
        }
        return $payload;
    }

    /** @param non-empty-list<WebSocketFrame> $frames */
    private static function readOpcode(array $frames): string
    {
        foreach ($frames as $frame) {
            $opcode = $frame->opcode;
        }
        return $opcode === WebSocketFrame::OP_TEXT ? $frame->payload : '';
    }

    /** @param non-empty-list<WebSocketFrame> $frames */
    private static function isControl(array $frames): string
    {
        foreach ($frames as $frame) {
            $control = $frame->isControl();
        }
        return $control ? '' : $frame->payload;
    }
}
