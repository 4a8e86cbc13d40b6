<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Tests;

use PHPUnit\Framework\Attributes\DataProvider;
use WsFrame\Adapter\Tests\Support\Peer;
use WsFrame\Adapter\Tests\Support\Process;
use WsFrame\Adapter\Tests\Support\Script;
use WsFrame\Adapter\Tests\Support\TestCase;

final class ReverbTest extends TestCase
{
    private const PING = '{"event":"pusher:ping"}';
    private const PONG = '{"event":"pusher:pong"}';

    #[DataProvider('builds')]
    public function testThePusherProtocolWorksUnchanged(string $build): void
    {
        $server = Script::server('servers/reverb', $build, ['REVERB_APP_MAX_MESSAGE_SIZE' => '200000']);
        self::assertSame($build === 'wsframe', $server->hasPrinted('WebSocket protocol: wsframe'));
        [$ann, $bob] = [self::subscribe($server), self::subscribe($server)];
        self::assertSame('Laravel Reverb', $ann->headers['x-powered-by']);

        self::publish($server, 'Ça marche');
        self::assertSame(['Ça marche', 'Ça marche'], [self::event($ann)['data'], self::event($bob)['data']]);
        $large = [str_repeat('x', 150000)];
        $ann->send(json_encode(['event' => 'client-note', 'channel' => 'news', 'data' => $large]));
        self::assertSame($large, self::event($bob)['data']);

        $ann->send(substr(self::PING, 0, 5), fin: false);
        $ann->ping('between');
        self::assertSame('between', base64_decode($ann->expect('pong')['data']));
        self::assertSame(self::PONG, $ann->ask(substr(self::PING, 5)));
        $ann->send(self::PING, binary: true);
        self::assertSame(self::PONG, $ann->receive());

        $ann->command('close', code: 4100, reason: 'done');
        self::assertSame(['code' => 4100, 'reason' => 'done'], $ann->expect('close'));
        self::assertSame(1, self::api($server, 'GET', 'connections')['connections']);
    }

    #[DataProvider('builds')]
    public function testAnUnknownKeyGetsAPusherErrorAndIsClosed(string $build): void
    {
        $peer = Peer::connect(Script::server('servers/reverb', $build)->port, path: '/app/wrong');
        self::assertSame(4001, json_decode(self::event($peer)['data'])->code);
        self::assertSame($build === 'stock' ? 1006 : 1001, $peer->expect('close')['code']);
    }

    #[DataProvider('builds')]
    public function testAPeerThatBreaksTheRulesIsClosedWhileAnotherCarriesOn(string $build): void
    {
        $server = Script::server('servers/reverb', $build);
        [$bystander, $invalid, $large] = [self::subscribe($server), self::subscribe($server), self::subscribe($server)];
        $invalid->writeFrames("\x81\xff");
        self::assertSame(1007, $invalid->expect('close')['code']);
        $large->send(str_repeat('x', 10001));
        self::assertSame(1009, $large->expect('close')['code']);
        self::assertSame(self::PONG, $bystander->ask(self::PING));
    }

    #[DataProvider('builds')]
    public function testAClientThatUsesPingFramesIsCheckedWithThem(string $build): void
    {
        // Reverb's own timer for this job takes a minute.
        $timer = '<?php React\EventLoop\Loop::addPeriodicTimer(0.1, fn () => '
            . 'Laravel\Reverb\Jobs\PingInactiveConnections::dispatch()); return [];';
        $environment = ['APP_FILES' => json_encode(['config/timer.php' => $timer]), 'REVERB_APP_PING_INTERVAL' => '0'];
        $peer = self::join(Script::server('servers/reverb', $build, $environment));
        $peer->ping('');
        $peer->expect('pong');
        $peer->send('{"event":"pusher:subscribe","data":{"channel":"news"}}');
        $peer->receive();
        $peer->expect('ping');
    }

    public function testAFrameInTheSamePacketAsTheHandshakeIsAnsweredAfterTheGreeting(): void
    {
        $peer = self::join(Script::server('servers/reverb'), early: ["\x81" . self::PING]);
        self::assertSame(self::PONG, $peer->receive());
    }

    public function testAnInvalidUpgradeGetsOneRefusalAndNoFrames(): void
    {
        $socket = stream_socket_client('tcp://127.0.0.1:' . Script::server('servers/reverb')->port);
        fwrite($socket, "GET /app/key HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            . "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 8\r\n\r\n");
        [$head, $body] = explode("\r\n\r\n", stream_get_contents($socket), 2);
        self::assertStringStartsWith('HTTP/1.1 426', $head);
        self::assertStringEndsWith('Content-Length: ' . strlen($body), $head);
    }

    public function testABroadcastIsCompressedForThoseWhoAskWhenConfigured(): void
    {
        $files = json_encode(['config/wsframe.php' => "<?php return ['compress' => true];"]);
        $server = Script::server('servers/reverb', environment: ['APP_FILES' => $files]);
        [$compressing, $plain] = [self::subscribe($server, compress: true), self::subscribe($server)];
        self::publish($server, $text = str_repeat('news ', 1500));
        $message = $compressing->expect('message');
        self::assertSame($text, json_decode(base64_decode($message['data']))->data);
        self::assertLessThan(1000, $message['bytesRead']);
        self::assertSame($text, self::event($plain)['data']);
    }

    public function testPusherJsReceivesABroadcastPublishedOnAnotherNode(): void
    {
        Script::autoloader('reverb');
        $port = Script::freePort();
        $redis = new Process(['redis-server', '--bind', '127.0.0.1', '--port', $port, '--save', '']);
        $redis->awaitLine('Ready to accept connections');
        $scaling = [
            'REVERB_SCALING_ENABLED' => 'true',
            'REDIS_URL' => '',
            'REDIS_HOST' => '127.0.0.1',
            'REDIS_PORT' => $port,
        ];
        $listener = Script::server('servers/reverb', environment: $scaling);
        $publisher = Script::server('servers/reverb', environment: $scaling);
        $subscribers = ['redis-cli', '-h', '127.0.0.1', '-p', $port, '-r', '600', '-i', '0.1', '--csv'];
        (new Process([...$subscribers, 'PUBSUB', 'NUMSUB', 'reverb']))->awaitLine('"reverb",2');

        $client = new Process(['node', __DIR__ . '/pusher.js', $listener->port, 'news']);
        $client->expect('pusher:subscription_succeeded');
        self::publish($publisher, '{"price":42}');
        self::assertSame(['data' => ['price' => 42]], $client->expect('update'));
    }

    private static function join(Script $server, mixed ...$options): Peer
    {
        $peer = Peer::connect($server->port, ...$options + ['path' => '/app/key']);
        self::assertSame('pusher:connection_established', self::event($peer)['event']);
        return $peer;
    }

    private static function subscribe(Script $server, mixed ...$options): Peer
    {
        $peer = self::join($server, ...$options);
        $peer->send('{"event":"pusher:subscribe","data":{"channel":"news"}}');
        self::assertSame('pusher_internal:subscription_succeeded', self::event($peer)['event']);
        return $peer;
    }

    private static function event(Peer $peer): array
    {
        return json_decode($peer->receive(), true);
    }

    private static function publish(Script $server, string $data): void
    {
        self::api($server, 'POST', 'events', json_encode(['name' => 'update', 'channel' => 'news', 'data' => $data]));
    }

    /** A signed call of Pusher's HTTP API. */
    private static function api(Script $server, string $method, string $resource, string $body = ''): array
    {
        $path = "/apps/id/$resource";
        $query = 'auth_key=key&auth_timestamp=' . time() . '&auth_version=1.0';
        $query .= $body === '' ? '' : '&body_md5=' . md5($body);
        $signature = hash_hmac('sha256', "$method\n$path\n$query", 'secret');
        $http = ['method' => $method, 'content' => $body, 'header' => 'Content-Type: application/json'];
        $url = "http://127.0.0.1:$server->port$path?$query&auth_signature=$signature";
        return json_decode(file_get_contents($url, context: stream_context_create(['http' => $http])), true);
    }
}
