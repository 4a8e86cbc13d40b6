<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use WebSocketFrame;
use WsFrame\Bench\{CallTable, Content, FloorWork, Traffic, Trial, Trials};
use WsFrame\Bench\Library\Extension;
use WsFrame\{Connection, Role, State};

/** Sending on a Connection, reading its properties, and its life. */
final class ConnectionCalls
{
    private const SIZES = [128, 16 << 10];

    public static function run(): void
    {
        $table = new CallTable('Connection');
        $text = fn (string $payload): string => $payload;
        $wire = fn (string $payload): string => Traffic::frame(0x81, $payload);
        $decode = Traffic::payloadOf(...);
        $queued = FloorWork::QueuedString;
        $server = Trials::send(new Extension(), Content::Json);
        $table->race('`sendText`, server', [16, 128, 1 << 10, 16 << 10], $queued->trial(...), $server);
        $table->loop('`sendText`, client', self::SIZES, $queued, $text, self::sendMasked(...), $decode);
        $table->loop('`send`, a new frame', self::SIZES, FloorWork::Reply, $text, self::sendFrames(...), $decode);
        $table->loop('`send`, a fragment', self::SIZES, FloorWork::Reply, $text, self::sendFragments(...), $decode);
        $table->loop('echo', self::SIZES, FloorWork::Reply, $wire, self::echo(...), $decode);
        $table->loop('`ping`', [64], $queued, $text, self::ping(...), $decode);
        $table->loop('`->state`', [64], FloorWork::Call, $text, self::readState(...));
        $table->loop('`->pendingOutput`', [64], FloorWork::Call, $text, self::readPending(...));
        $table->loop('`upgraded`', [64], FloorWork::NewObject, $text, self::open(...));
        $table->race('open, then closed by the peer', [64], self::closingFloor(...), self::closing(...));
    }

    /** @param non-empty-list<string> $payloads */
    private static function sendMasked(array $payloads): string
    {
        return (new Extension())->send(Connection::upgraded(Role::Client), $payloads, WebSocketFrame::OP_TEXT);
    }

    /** @param non-empty-list<string> $payloads */
    private static function sendFrames(array $payloads): string
    {
        $connection = Connection::upgraded(Role::Server);
        foreach ($payloads as $payload) {
            $connection->send(new WebSocketFrame($payload));
            $output = $connection->takeOutput();
        }
        return $output;
    }

    /** @param non-empty-list<string> $payloads */
    private static function sendFragments(array $payloads): string
    {
        $connection = Connection::upgraded(Role::Server);
        $connection->send(new WebSocketFrame('', fin: false));
        $connection->takeOutput();
        foreach ($payloads as $payload) {
            $connection->send(new WebSocketFrame($payload, WebSocketFrame::OP_CONTINUATION, false));
            $output = $connection->takeOutput();
        }
        return $output;
    }

    /** @param non-empty-list<string> $frames */
    private static function echo(array $frames): string
    {
        $connection = Connection::upgraded(Role::Server);
        foreach ($frames as $bytes) {
            $connection->receive($bytes);
            if ($frame = $connection->nextFrame()) {
                $connection->send($frame);
            }
            $output = $connection->takeOutput();
        }
        return $output;
    }

    /** @param non-empty-list<string> $payloads */
    private static function ping(array $payloads): string
    {
        $connection = Connection::upgraded(Role::Server);
        foreach ($payloads as $payload) {
            $connection->ping($payload);
            $output = $connection->takeOutput();
        }
        return $output;
    }

    /** @param non-empty-list<string> $payloads */
    private static function readState(array $payloads): string
    {
        $connection = Connection::upgraded(Role::Server);
        foreach ($payloads as $payload) {
            $state = $connection->state;
        }
        return $state === State::Open ? $payload : '';
    }

    /** @param non-empty-list<string> $payloads */
    private static function readPending(array $payloads): string
    {
        $connection = Connection::upgraded(Role::Server);
        $connection->ping();
        foreach ($payloads as $payload) {
            $pending = $connection->pendingOutput;
        }
        return $pending === 2 ? $payload : '';
    }

    /** @param non-empty-list<string> $payloads */
    private static function open(array $payloads): string
    {
        foreach ($payloads as $payload) {
            $connection = Connection::upgraded(Role::Server);
        }
        return $connection->state === State::Open ? $payload : '';
    }

    /** @param non-empty-list<string> $reasons */
    private static function closing(array $reasons): Trial
    {
        $frames = array_map(fn (string $reason): string => Traffic::frame(0x88, "\x03\xe8$reason"), $reasons);
        return Trial::endingIn($reasons, function () use ($frames): string {
            foreach ($frames as $bytes) {
                $connection = Connection::upgraded(Role::Server);
                $connection->receive($bytes);
                $connection->nextFrame();
                $answer = $connection->takeOutput();
            }
            return $answer === "\x88\x02\x03\xe8" ? (string) $connection->closeReason : '';
        });
    }

    /** @param non-empty-list<string> $reasons */
    private static function closingFloor(array $reasons): Trial
    {
        $connections = FloorWork::NewObject->trial($reasons);
        $replies = FloorWork::Reply->trial($reasons);
        return Trial::endingIn($reasons, function () use ($connections, $replies): string {
            ($connections->run)();
            return ($replies->run)();
        });
    }
}
