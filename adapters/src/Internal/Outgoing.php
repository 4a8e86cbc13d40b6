<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Internal;

use ValueError;
use WebSocketFrame;
use WsFrame\Connection;

/**
 * Queues what an application sends.
 *
 * The frameworks send any bytes as text and any number as a close code, so applications pass on what one peer gave
 * them to another. A Connection would throw at that, and the exception would end the event loop. Here such data goes
 * out in the nearest form that RFC 6455 allows.
 *
 * @internal
 */
final class Outgoing
{
    // A broadcast is a loop that hands each connection the same string. One frame object serves them all.
    private static ?WebSocketFrame $frame = null;
    private static string $payload = '';
    private static int $opcode = -1;

    public static function send(Connection $to, string $payload, int $opcode, bool $fin = true): void
    {
        if ($opcode === WebSocketFrame::OP_CLOSE) {
            self::closeWithPayload($to, $payload);
            return;
        }
        if (!$fin) {
            $to->send(new WebSocketFrame($payload, $opcode, false));
            return;
        }
        if ($payload !== self::$payload || $opcode !== self::$opcode || self::$frame === null) {
            self::$frame = new WebSocketFrame($payload, $opcode);
            self::$payload = $payload;
            self::$opcode = $opcode;
        }
        try {
            $to->send(self::$frame);
        } catch (ValueError $error) {
            if ($opcode !== WebSocketFrame::OP_TEXT) {
                throw $error;
            }
            // Not UTF-8. If the mistake was another, this throws it again.
            $binary = new WebSocketFrame($payload, WebSocketFrame::OP_BINARY);
            $to->send($binary);
            self::$frame = $binary;
        }
    }

    /** Leaves out the reason if it may not be sent, and the code too if that may not. */
    public static function close(Connection $to, int $code, string $reason = ''): void
    {
        try {
            $to->close($code, $reason);
        } catch (ValueError) {
            if ($reason === '') {
                $to->send(new WebSocketFrame('', WebSocketFrame::OP_CLOSE));
            } else {
                self::close($to, $code);
            }
        }
    }

    private static function closeWithPayload(Connection $to, string $payload): void
    {
        // Only the code of a payload that is too long for a control frame.
        $frame = new WebSocketFrame(isset($payload[125]) ? substr($payload, 0, 2) : $payload, WebSocketFrame::OP_CLOSE);
        self::close($to, (int) $frame->getCloseCode(), (string) $frame->getCloseReason());
    }
}
