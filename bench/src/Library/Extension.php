<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use WebSocketFrame;
use WsFrame\Bench\Traffic;
use WsFrame\Connection;
use WsFrame\Deflate;
use WsFrame\Role;

/** @implements Connects<Connection> */
final class Extension implements Codec, Connects, Handshakes
{
    public function parse(array $frames): string
    {
        $payload = '';
        foreach ($frames as $frame) {
            $payload = WebSocketFrame::parseFromString($frame)->payload;
        }
        return $payload;
    }

    public function encode(array $payloads, int $opcode, bool $masked): string
    {
        $frame = '';
        foreach ($payloads as $payload) {
            $frame = WebSocketFrame::encode($payload, $opcode, $masked);
        }
        return $frame;
    }

    public function receive(array $reads, ?string $deflate): string
    {
        return self::drain(self::open($deflate), $reads);
    }

    /** @param list<string> $reads */
    public static function drain(Connection $connection, array $reads): string
    {
        $payload = '';
        foreach ($reads as $bytes) {
            $connection->receive($bytes);
            while ($frame = $connection->nextFrame()) {
                $payload = $frame->payload;
            }
        }
        return $payload;
    }

    public function connect(string $payload, ?string $deflate): Connection
    {
        $connection = self::open($deflate);
        $connection->sendText(self::drain($connection, Traffic::frames([$payload], WebSocketFrame::OP_TEXT, $deflate)));
        $connection->takeOutput();
        return $connection;
    }

    public function send(object $connection, array $payloads, int $opcode): string
    {
        $output = '';
        foreach ($payloads as $payload) {
            $opcode === WebSocketFrame::OP_TEXT ? $connection->sendText($payload) : $connection->sendBinary($payload);
            $output = $connection->takeOutput();
        }
        return $output;
    }

    public function broadcast(array $connections, string $text): string
    {
        $output = '';
        $frame = new WebSocketFrame($text);
        foreach ($connections as $connection) {
            $connection->send($frame);
            $output = $connection->takeOutput();
        }
        return $output;
    }

    public function handshake(array $requests): string
    {
        $answer = '';
        foreach ($requests as $request) {
            $connection = Connection::server();
            $connection->receive($request);
            if ($connection->nextRequest()) {
                $connection->accept();
            }
            $answer = $connection->takeOutput();
        }
        return $answer;
    }

    private static function open(?string $deflate): Connection
    {
        return Connection::upgraded(Role::Server, deflate: $deflate ? Deflate::fromHeader($deflate) : null);
    }
}
