<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Tests;

use DomainException;
use PHPUnit\Framework\Attributes\DataProvider;
use RuntimeException;
use WsFrame\Adapter\Tests\Support\Peer;
use WsFrame\Adapter\Tests\Support\Script;
use WsFrame\Adapter\Tests\Support\TestCase;

final class PawlTest extends TestCase
{
    #[DataProvider('builds')]
    public function testAClientWorksUnchanged(string $build): void
    {
        $server = Peer::listen(protocol: 'feed.v1', early: ["\x81early"]);
        $client = Script::start('applications/pawl', $build, [$server->port]);
        ['url' => $url, 'headers' => $headers] = $server->expect('open');
        self::assertSame('/feed?since=1', $url);
        self::assertSame(['Bearer token', 'http://127.0.0.1'], [$headers['authorization'], $headers['origin']]);
        self::assertSame(['protocol' => 'feed.v1', 'target' => '/feed?since=1'], $client->expect('open'));
        self::assertSame(['text' => 'early', 'binary' => false, 'frames' => ['early']], $client->expect('message'));

        $server->ping('there?');
        self::assertSame(['payload' => 'there?'], $client->expect('ping'));
        $server->expect('pong');
        $server->send('ping me', binary: true);
        self::assertTrue($client->expect('message')['binary']);
        $server->expect('ping');
        self::assertSame(['payload' => 'probe'], $client->expect('pong'));

        $server->send('leave');
        $client->expect('message');
        self::assertSame(['code' => 4002, 'reason' => 'leaving'], $client->expect('close'));
        self::assertSame(['code' => 4002, 'reason' => 'leaving'], $server->expect('close'));
    }

    #[DataProvider('builds')]
    public function testTheCloseEventTellsHowTheServerLeft(string $build): void
    {
        $endings = [
            [['close', 'code' => 4100, 'reason' => 'done'], ['code' => 4100, 'reason' => 'done']],
            [['drop'], ['code' => 1006, 'reason' => 'Underlying connection closed']],
        ];
        foreach ($endings as [$command, $event]) {
            $server = Peer::listen(protocol: 'feed.v1');
            $client = Script::start('applications/pawl', $build, [$server->port]);
            $client->expect('open');
            $server->command(...$command);
            self::assertSame($event, $client->expect('close'));
        }
    }

    #[DataProvider('builds')]
    public function testAFailedHandshakeRejectsThePromise(string $build): void
    {
        $failure = fn (int $port) => Script::start('applications/pawl', $build, [$port])->expect('failed');

        $refused = $failure(Peer::listen(status: 401)->port);
        self::assertSame(DomainException::class, $refused['type']);
        self::assertStringStartsWith('HTTP/1.1 401', $refused['message']);
        self::assertSame(DomainException::class, $failure(Peer::listen(protocol: false)->port)['type']);
        self::assertSame(RuntimeException::class, $failure(Script::freePort())['type']);
    }
}
