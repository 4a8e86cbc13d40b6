<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Tests\Support;

use PHPUnit\Framework\Assert;

/** The other end of one connection: Node's `ws`. peer.js names the options. */
final class Peer extends Process
{
    /** The headers of the other side's handshake. */
    public array $headers;
    public int $port;

    private function __construct(private readonly bool $isClient, array $options)
    {
        parent::__construct(['node', __DIR__ . '/../peer.js']);
        if (isset($options['early'])) {
            $options['early'] = base64_encode($this->frames(...$options['early']));
        }
        $this->command($isClient ? 'connect' : 'listen', ...$options);
    }

    public static function dial(int $port, mixed ...$options): self
    {
        return new self(true, ['port' => $port] + $options);
    }

    public static function connect(int $port, mixed ...$options): self
    {
        return self::dial($port, ...$options)->opened();
    }

    public static function listen(mixed ...$options): self
    {
        $peer = new self(false, $options);
        $peer->port = $peer->expect('listening')['port'];
        return $peer;
    }

    public function opened(): self
    {
        $this->headers = $this->expect('open')['headers'];
        return $this;
    }

    public function command(string $command, mixed ...$details): void
    {
        $this->tell(['command' => $command] + $details);
    }

    public function send(string $data, bool $binary = false, bool $fin = true): void
    {
        $this->command('send', data: base64_encode($data), binary: $binary, fin: $fin);
    }

    public function ping(string $data): void
    {
        $this->command('ping', data: base64_encode($data));
    }

    /** Writes short frames, valid or not, in one packet. Each is its first byte followed by its payload. */
    public function writeFrames(string ...$frames): void
    {
        $this->command('write', data: base64_encode($this->frames(...$frames)));
    }

    public function receive(bool $binary = false): string
    {
        $message = $this->expect('message');
        Assert::assertSame($binary, $message['binary'], 'Whether the message is binary');
        return base64_decode($message['data']);
    }

    /** Sends text, and gives the text that comes back. */
    public function ask(string $text): string
    {
        $this->send($text);
        return $this->receive();
    }

    /** RFC 6455 section 5.2. A client's masking key is zero here, which leaves the payload as it is. */
    private function frames(string ...$frames): string
    {
        [$maskBit, $key] = $this->isClient ? [0x80, "\0\0\0\0"] : [0, ''];
        $encode = fn (string $frame) => $frame[0] . chr($maskBit | strlen($frame) - 1) . $key . substr($frame, 1);
        return implode(array_map($encode, $frames));
    }
}
