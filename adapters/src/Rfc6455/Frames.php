<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Rfc6455;

use InvalidArgumentException;
use Ratchet\RFC6455\Messaging\Frame;
use Ratchet\RFC6455\Messaging\FrameInterface;
use Ratchet\RFC6455\Messaging\MessageInterface;
use Stringable;
use WebSocketFrame;
use WsFrame\Adapter\Internal\Outgoing;
use WsFrame\Connection;

/**
 * Between wsframe and the types of ratchet/rfc6455, which Ratchet, Pawl and Reverb share.
 *
 * @internal
 */
final class Frames
{
    /** Queues anything that their send() methods take. */
    public static function send(Connection $to, mixed $data): void
    {
        if (is_string($data)) {
            Outgoing::send($to, $data, WebSocketFrame::OP_TEXT);
        } elseif ($data instanceof Message) {
            $to->send($data->frame);
        } elseif ($data instanceof FrameInterface) {
            Outgoing::send($to, $data->getPayload(), $data->getOpcode(), $data->isFinal());
        } elseif ($data instanceof MessageInterface) {
            foreach ($data as $frame) {
                self::send($to, $frame);
            }
        } elseif (is_scalar($data) || $data instanceof Stringable) {
            self::send($to, (string) $data);
        } elseif ($data !== null) {
            throw new InvalidArgumentException('Cannot send ' . get_debug_type($data) . ' over a WebSocket');
        }
    }

    public static function toStock(WebSocketFrame $frame): Frame
    {
        return new Frame($frame->payload, true, $frame->opcode);
    }
}
