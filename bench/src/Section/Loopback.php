<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use WsFrame\Bench\{Content, Table};
use WsFrame\Bench\Loopback\{Load, Server};

/** Whole servers under a load that keeps them busy, each in one process. */
final class Loopback
{
    private const ROOT = __DIR__ . '/../../..';
    private const ROUNDS = 5;
    private const ECHOERS = 64;
    private const SUBSCRIBERS = 500;

    /** @param string $projects the directory in which the adapters' tests install each framework */
    public function __construct(private readonly string $generator, private readonly string $projects)
    {
    }

    public function example(): void
    {
        $servers = [
            'example server' => self::start('examples/echo-server.php', '127.0.0.1:%d'),
            'no protocol' => self::start('bench/loopback/bare-server.php', '127.0.0.1:%d'),
            ...(extension_loaded('swoole') ? ['Swoole' => self::start('bench/loopback/swoole-server.php', '%d')] : []),
        ];
        $table = new Table('The example echo server, 64 connections');
        foreach (self::echoLoads() as $label => $load) {
            $best = $this->race($servers, $load, self::ECHOERS);
            $table->compare("$label: CPU µs a message", $best['cpu']);
            $table->compare("$label: messages a second", $best['rate']);
        }
    }

    public function adapters(): void
    {
        $texts = Content::Json->payloads(1 << 10);
        $table = new Table('Frameworks: echo on 64 connections, and a fan-out of 1 KiB to 500');
        foreach (['Ratchet', 'Workerman', 'amphp', 'Reverb'] as $framework) {
            $servers = $this->serversOf(strtolower($framework));
            if ($servers === []) {
                fwrite(STDERR, "Lacking: the framework $framework\n");
                continue;
            }
            $pusher = $framework === 'Reverb';
            $loads = $pusher ? ['Pusher ping, 16 pipelined' => Load::pusherPings(16)] : self::echoLoads();
            foreach ($loads as $label => $load) {
                $best = $this->race($servers, $load, self::ECHOERS);
                $table->compare("$framework, $label: CPU µs a message", $best['cpu']);
            }
            $fanOut = $pusher ? Load::pusherFanOut($texts) : Load::fanOut($texts);
            $best = $this->race($servers, $fanOut, self::SUBSCRIBERS);
            $table->compare("$framework, fan-out: CPU µs a recipient", $best['cpu']);
            $table->compare("$framework, fan-out: p99 latency in µs", $best['p99']);
        }
    }

    /** @return array<string, Server> */
    private function serversOf(string $framework): array
    {
        $vendor = "$this->projects/$framework/vendor";
        $script = "adapters/tests/servers/$framework.php";
        return !is_file("$vendor/installed") ? [] : [
            'adapter' => self::start($script, '%d', "$vendor/autoload.php", 'wsframe'),
            'stock' => self::start($script, '%d', "$vendor/autoload.php", 'stock'),
        ];
    }

    private static function start(string $script, string $addressFormat, string ...$before): Server
    {
        $start = [self::ROOT . "/$script", ...array_values($before)];
        return new Server(fn (int $port): array => [...$start, sprintf($addressFormat, $port)]);
    }

    /** @return array<string, Load> */
    private static function echoLoads(): array
    {
        return [
            '128 B, 16 pipelined' => Load::echo(Content::Json->payloads(128), 16),
            '1 KiB, ping-pong' => Load::echo(Content::Json->payloads(1 << 10), 1),
            '16 KiB, ping-pong' => Load::echo(Content::Json->payloads(16 << 10), 1),
        ];
    }

    /**
     * @param array<string, Server> $servers
     * @return array{cpu: array<string, float>, rate: array<string, float>, p99: array<string, float>} the best of each
     */
    private function race(array $servers, Load $load, int $connections): array
    {
        $best = ['cpu' => [], 'rate' => [], 'p99' => []];
        for ($round = 0; $round < self::ROUNDS; $round++) {
            foreach ($servers as $name => $server) {
                $script = $name === 'no protocol' ? $load->bare() : $load;
                $result = $script->run($this->generator, $server, $connections);
                $best['cpu'][$name] = min($best['cpu'][$name] ?? INF, $result['cpu']);
                $best['rate'][$name] = max($best['rate'][$name] ?? 0.0, $result['rate']);
                $best['p99'][$name] = min($best['p99'][$name] ?? INF, $result['p99']);
            }
        }
        return $best;
    }
}
