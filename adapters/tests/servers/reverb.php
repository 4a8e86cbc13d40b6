<?php

// `artisan reverb:start` in the smallest Laravel application. script.php gives the arguments.
// Its Pusher application has the id, key and secret "id", "key" and "secret"; Reverb's other variables apply.
// APP_FILES may hold more of the application's files, as a JSON object of sources by path.

declare(strict_types=1);

use Illuminate\Foundation\Application;
use Illuminate\Support\Facades\File;
use Symfony\Component\Console\Input\ArgvInput;

require __DIR__ . '/../script.php';

$_SERVER += [
    'REVERB_APP_ID' => 'id',
    'REVERB_APP_KEY' => 'key',
    'REVERB_APP_SECRET' => 'secret',
    'REVERB_APP_ACCEPT_CLIENT_EVENTS_FROM' => 'all',
    'CACHE_STORE' => 'array',
    'LOG_CHANNEL' => 'stderr',
    'LOG_DEPRECATIONS_CHANNEL' => 'null',
];
$base = sys_get_temp_dir() . '/reverb-' . getmypid();
mkdir("$base/bootstrap/cache", recursive: true);
mkdir("$base/config");
foreach (json_decode(getenv('APP_FILES') ?: '{}') as $path => $source) {
    file_put_contents("$base/$path", $source);
}

$app = Application::configure($base)
    ->withProviders([
        Laravel\Reverb\ApplicationManagerServiceProvider::class,
        Laravel\Reverb\ReverbServiceProvider::class,
        ...(ON_WSFRAME ? [WsFrame\Adapter\Reverb\ServiceProvider::class] : []),
    ])
    ->withExceptions()
    ->booted(fn () => config(['reverb.servers.reverb.options.tcp.tcp_nodelay' => true]))
    ->create();

React\EventLoop\Loop::futureTick(function () use ($base): void {
    File::deleteDirectory($base);
    report('listening', pid: getmypid());
});
exit($app->handleCommand(new ArgvInput(['artisan', 'reverb:start', '--host=127.0.0.1', '--port=' . PORTS[0]])));
