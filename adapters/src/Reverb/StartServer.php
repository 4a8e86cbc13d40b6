<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Reverb;

use Illuminate\Support\Facades\Config;
use Laravel\Reverb\Servers\Reverb\Console\Commands\StartServer as StockCommand;
use Laravel\Reverb\Servers\Reverb\Http\Server;
use React\EventLoop\LoopInterface;
use Symfony\Component\Console\Attribute\AsCommand;
use WsFrame\Options;

#[AsCommand(name: 'reverb:start')]
class StartServer extends StockCommand
{
    /** Reverb builds its router outside the container. This is the one call that sees the server before it starts. */
    protected function ensureRestartCommandIsRespected(
        Server $server,
        LoopInterface $loop,
        string $host,
        string $port,
    ): void {
        parent::ensureRestartCommandIsRespected($server, $loop, $host, $port);

        /** @var array{compress?: bool, contextTakeover?: bool, origins?: list<string>} $settings */
        $settings = Config::get('wsframe', []);
        $options = new Options(...$settings);
        (fn () => $this->router = new Router($this->router, $options))->call($server);

        $this->components->info('WebSocket protocol: wsframe ' . phpversion('wsframe'));
    }
}
