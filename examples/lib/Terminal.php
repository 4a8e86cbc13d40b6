<?php

declare(strict_types=1);

namespace WsFrame\Examples;

use ValueError;
use WebSocketFrame;
use WsFrame\Connection;
use WsFrame\State;

/** Joins a connection to the standard streams: lines in, messages out, and remarks on standard error. */
final class Terminal
{
    private const READ_SIZE = 64 << 10;
    private const ABNORMAL_CLOSURE = 1006;

    private bool $announced = false;
    private bool $closedCleanly = false;
    private string $unfinishedLine = '';

    public function __construct(private readonly Loop $loop)
    {
        stream_set_read_buffer(STDIN, 0);
    }

    public function onInput(Transport $server): void
    {
        $connection = $server->connection;
        // On a client, the first call of nextFrame() also reads the response.
        $frame = $connection->nextFrame();
        if (!$this->announced && ($frame !== null || $connection->state === State::Open)) {
            $this->announce($connection);
        }
        for (; $frame !== null; $frame = $connection->nextFrame()) {
            $this->show($frame);
        }
        $this->pace($server);
    }

    public function onClose(Transport $server): void
    {
        $this->loop->stopReading(STDIN);
        $connection = $server->connection;
        $failure = $server->hasTimedOut() ? 'The server did not answer in time' : $connection->error?->getMessage();
        if ($connection->closeCode === self::ABNORMAL_CLOSURE) {
            $failure ??= 'The connection ended without a Close frame';
        }
        $reason = self::printable((string) $connection->closeReason);
        fwrite(STDERR, ($failure ?? rtrim("Closed with $connection->closeCode $reason")) . "\n");
        $this->closedCleanly = $failure === null;
    }

    public function closedCleanly(): bool
    {
        return $this->closedCleanly;
    }

    private function announce(Connection $connection): void
    {
        $this->announced = true;
        $deflate = $connection->deflate;
        fwrite(STDERR, $deflate === null ? "Connected\n" : "Connected with {$deflate->toHeader()}\n");
    }

    private function show(WebSocketFrame $frame): void
    {
        if ($frame->opcode === WebSocketFrame::OP_TEXT) {
            echo self::printable($frame->payload), "\n";
        } elseif ($frame->opcode === WebSocketFrame::OP_BINARY) {
            echo 'binary: ', bin2hex($frame->payload), "\n";
        }
    }

    /** Reads standard input only as fast as the server takes it. */
    private function pace(Transport $server): void
    {
        if ($server->connection->state === State::Open && !$server->isBackedUp()) {
            $this->loop->onReadable(STDIN, fn () => $this->sendLines($server));
        } else {
            $this->loop->stopReading(STDIN);
        }
    }

    private function sendLines(Transport $server): void
    {
        $bytes = (string) fread(STDIN, self::READ_SIZE);
        $pieces = explode("\n", $bytes);
        $rest = array_pop($pieces);
        foreach ($pieces as $piece) {
            $this->sendLine($server->connection, $this->unfinishedLine . $piece);
            $this->unfinishedLine = '';
        }
        $this->unfinishedLine .= $rest;

        if ($bytes === '') {
            if ($this->unfinishedLine !== '') {
                $this->sendLine($server->connection, $this->unfinishedLine);
            }
            $server->connection->close();
        }
        $server->flush();
        $this->pace($server);
    }

    private function sendLine(Connection $connection, string $line): void
    {
        try {
            $connection->sendText($line);
        } catch (ValueError $mistake) {
            fwrite(STDERR, "Skipped a line: {$mistake->getMessage()}\n");
        }
    }

    /** Escapes control characters but for tab and line feed, so that a server cannot drive the terminal. */
    private static function printable(string $text): string
    {
        return (string) preg_replace_callback(
            '/[\x00-\x08\x0b-\x1f\x7f]|\xc2[\x80-\x9f]/',
            fn (array $match): string => sprintf('\x%02x', ord($match[0][-1])),
            $text,
        );
    }
}
