<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Reverb;

use Illuminate\Support\ServiceProvider as LaravelProvider;
use Laravel\Reverb\Servers\Reverb\Console\Commands\StartServer as StockCommand;

/** Makes `artisan reverb:start` run on wsframe. */
final class ServiceProvider extends LaravelProvider
{
    public function register(): void
    {
        $this->app->bind(StockCommand::class, StartServer::class);
    }
}
