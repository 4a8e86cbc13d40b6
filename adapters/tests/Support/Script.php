<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Tests\Support;

use PHPUnit\Framework\Assert;

/** A PHP script of this folder, running on a real framework. Its name begins with that of its project. */
final class Script extends Process
{
    public int $port;

    public static function server(string $name, string $build = 'wsframe', array $environment = []): self
    {
        $port = self::freePort();
        $server = self::start($name, $build, [$port], $environment);
        $server->port = $port;
        $server->expect('listening');
        return $server;
    }

    public static function start(string $name, string $build, array $ports, array $environment = []): self
    {
        $autoloader = self::autoloader(strtok(basename($name), '-'));
        return new self([PHP_BINARY, __DIR__ . "/../$name.php", $autoloader, $build, ...$ports], $environment);
    }

    /** Skips the test if Composer could not supply the framework. */
    public static function autoloader(string $project): string
    {
        $projects = getenv('WSFRAME_PROJECTS') ?: Assert::fail('Run these tests with `tools/test adapters`');
        $autoloader = "$projects/$project/vendor/autoload.php";
        return is_file($autoloader) ? $autoloader : Assert::markTestSkipped("$project is not installed");
    }

    public static function freePort(): int
    {
        return (int) explode(':', stream_socket_get_name(stream_socket_server('tcp://127.0.0.1:0'), false))[1];
    }
}
