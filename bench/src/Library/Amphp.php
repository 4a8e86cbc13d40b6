<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use Amp\Websocket\Compression\Rfc7692Compression;
use Amp\Websocket\Parser\Rfc6455FrameCompiler;
use Amp\Websocket\Parser\Rfc6455Parser;
use Amp\Websocket\Parser\WebsocketFrameHandler;
use Amp\Websocket\Parser\WebsocketFrameType;
use WsFrame\Bench\Traffic;

/** @implements Connects<AmphpConnection> */
final class Amphp implements Codec, Connects, WebsocketFrameHandler
{
    private string $payload = '';

    public function handleFrame(WebsocketFrameType $frameType, string $data, bool $isFinal): void
    {
        $this->payload = $data;
    }

    public function parse(array $frames): string
    {
        return $this->receive($frames, null);
    }

    public function encode(array $payloads, int $opcode, bool $masked): string
    {
        return self::compile(new Rfc6455FrameCompiler($masked), $payloads, $opcode);
    }

    public function receive(array $reads, ?string $deflate): string
    {
        $parser = $this->parser(self::compression($deflate));
        foreach ($reads as $bytes) {
            $parser->push($bytes);
        }
        return $this->payload;
    }

    public function connect(string $payload, ?string $deflate): AmphpConnection
    {
        $compression = self::compression($deflate);
        $connection = new AmphpConnection($this->parser($compression), new Rfc6455FrameCompiler(false, $compression));
        $connection->parser->push(Traffic::frames([$payload], 1, $deflate)[0]);
        $this->send($connection, [$this->payload], 1);
        return $connection;
    }

    public function send(object $connection, array $payloads, int $opcode): string
    {
        return self::compile($connection->compiler, $payloads, $opcode);
    }

    public function broadcast(array $connections, string $text): string
    {
        $frame = '';
        foreach ($connections as $connection) {
            $frame = $connection->compiler->compileFrame(WebsocketFrameType::Text, $text, true);
        }
        return $frame;
    }

    /** @param list<string> $payloads */
    private static function compile(Rfc6455FrameCompiler $compiler, array $payloads, int $opcode): string
    {
        $frame = '';
        $type = WebsocketFrameType::from($opcode);
        foreach ($payloads as $payload) {
            $frame = $compiler->compileFrame($type, $payload, true);
        }
        return $frame;
    }

    private static function compression(?string $deflate): ?Rfc7692Compression
    {
        return $deflate ? Rfc7692Compression::fromClientHeader($deflate, $answer) : null;
    }

    private function parser(?Rfc7692Compression $compression): Rfc6455Parser
    {
        return new Rfc6455Parser($this, false, $compression, messageSizeLimit: 16 << 20, frameSizeLimit: 16 << 20);
    }
}
