<?php

declare(strict_types=1);

namespace WsFrame\Bench\Loopback;

use RuntimeException;
use WsFrame\Bench\Library\PurePhp;
use WsFrame\Bench\Traffic;

/** A script for the load generator: see loopback/load.cpp. */
final class Load
{
    private const SECONDS = 0.8;

    /**
     * @param 'echo'|'fanout'|'relay' $mode
     * @param list<array{string, string}> $setup
     * @param list<array{string, string}> $exchanges
     */
    private function __construct(
        private readonly string $mode,
        private readonly array $setup,
        private readonly array $exchanges,
        private readonly int $messagesAnExchange = 1,
    ) {
    }

    /**
     * @param non-empty-list<string> $texts
     * @param positive-int $pipelined
     */
    public static function echo(array $texts, int $pipelined): self
    {
        return new self('echo', [self::upgrade('/')], self::exchanges($texts, $texts, $pipelined), $pipelined);
    }

    /** @param non-empty-list<string> $texts */
    public static function fanOut(array $texts): self
    {
        return new self('fanout', [self::upgrade('/broadcast')], self::exchanges($texts, $texts, 1));
    }

    /**
     * Reverb has no echo; a ping of the Pusher protocol is the nearest thing.
     *
     * @param positive-int $pipelined
     */
    public static function pusherPings(int $pipelined): self
    {
        $exchanges = self::exchanges(['{"event":"pusher:ping"}'], ['{"event":"pusher:pong"}'], $pipelined);
        return new self('echo', self::subscription(), $exchanges, $pipelined);
    }

    /** @param non-empty-list<string> $texts */
    public static function pusherFanOut(array $texts): self
    {
        $event = ['event' => 'client-news', 'channel' => 'news'];
        $events = array_map(fn (string $text): string => (string) json_encode($event + ['data' => [$text]]), $texts);
        return new self('relay', self::subscription(), self::exchanges($events, $events, 1));
    }

    /** The same bytes, for a server that knows no protocol. */
    public function bare(): self
    {
        $exchanges = array_map(fn (array $exchange): array => [$exchange[0], $exchange[0]], $this->exchanges);
        return new self($this->mode, [], $exchanges, $this->messagesAnExchange);
    }

    /** @return array{cpu: float, rate: float, p99: float} µs a message, messages a second, and µs */
    public function run(string $generator, Server $server, int $connections): array
    {
        $command = [$generator, $this->mode, "$server->port", "$server->pid", "$connections", (string) self::SECONDS];
        $process = proc_open($command, [['pipe', 'r'], ['pipe', 'w']], $pipes) ?: throw new RuntimeException();
        fwrite($pipes[0], self::pack($this->setup) . self::pack($this->exchanges));
        $report = (string) stream_get_contents($pipes[1]);
        if (proc_close($process) !== 0) {
            throw new RuntimeException('The load generator failed');
        }
        [$answers, $seconds, $cpu, $p99] = array_map(floatval(...), explode(' ', $report));
        $messages = $answers * $this->messagesAnExchange;
        return ['cpu' => $cpu * 1e6 / $messages, 'rate' => $messages / $seconds, 'p99' => $p99 * 1e6];
    }

    /** @return array{string, string} */
    private static function upgrade(string $path, string $replyEnd = "\r\n\r\n"): array
    {
        $key = base64_encode(random_bytes(16));
        return [
            "GET $path HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
                . "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: $key\r\n\r\n",
            $replyEnd,
        ];
    }

    /** @return list<array{string, string}> */
    private static function subscription(): array
    {
        $subscribe = Traffic::frame(0x81, '{"event":"pusher:subscribe","data":{"channel":"news"}}');
        return [self::upgrade('/app/key', '}"}'), [$subscribe, '"channel":"news"}']];
    }

    /**
     * @param list<string> $sent
     * @param list<string> $answered
     * @param positive-int $pipelined
     * @return list<array{string, string}>
     */
    private static function exchanges(array $sent, array $answered, int $pipelined): array
    {
        $exchanges = [];
        // Workerman remembers the last 512 short frames, so those need many more keys than that.
        $count = strlen($sent[0]) < 4096 ? 4096 : count($sent);
        for ($at = 0; $at < $count; $at += $pipelined) {
            $request = $answer = '';
            for ($i = $at; $i < $at + $pipelined; $i++) {
                $request .= Traffic::frame(0x81, $sent[$i % count($sent)]);
                $answer .= PurePhp::frame(0x81, $answered[$i % count($sent)], '');
            }
            $exchanges[] = [$request, $answer];
        }
        return $exchanges;
    }

    /** @param list<array{string, string}> $pairs */
    private static function pack(array $pairs): string
    {
        $strings = array_map(fn (string $bytes): string => pack('L', strlen($bytes)) . $bytes, array_merge(...$pairs));
        return pack('L', count($pairs)) . implode($strings);
    }
}
