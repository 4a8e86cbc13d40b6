<?php

// The wrapper in a web server that has no wsframe extension, with the settings of docs/ffi.md.
// The arguments are the command that runs PHP with FFI and OPcache.

declare(strict_types=1);

require __DIR__ . '/check.php';

$root = dirname(__DIR__, 2);
$user = trim(shell_exec('id -un'));
preg_match('/^```ini\n(.*?)^```$/ms', file_get_contents("$root/docs/ffi.md"), $block);
$settings = strtr($block[1], ['/opt/wsframe' => $root, 'www-data' => $user]);

$command = array_slice($argv, 1);
foreach (parse_ini_string($settings, scanner_mode: INI_SCANNER_RAW) as $name => $value) {
    array_push($command, '-d', "$name=\"$value\"");
}
array_push($command, '-d', 'display_errors=1', '-d', 'error_reporting=-1', '-S', '127.0.0.1:0', __DIR__ . '/page.php');
$server = proc_open($command, [1 => ['pipe', 'w'], 2 => ['redirect', 1]], $pipes);

try {
    $greeting = (string) fgets($pipes[1]);
    if (preg_match('#\((http://127\.0\.0\.1:\d+)\) started#', $greeting, $started) !== 1) {
        throw new Exception("The server did not start cleanly: $greeting" . fgets($pipes[1]));
    }
    $post = fn (string $path, string $hex) => file_get_contents($started[1] . $path, context: stream_context_create([
        'http' => ['method' => 'POST', 'header' => 'Content-Type: text/plain', 'content' => hex2bin($hex)],
    ]));

    test('The preloaded wrapper parses and encodes in one request after another', function () use ($post) {
        same("\x81\x05Hello", $post('/scope', '818537fa213d7f9f4d5158'));
        same('InvalidUtf8 1007', $post('/scope', '8101ff'));
        same('Not text', $post('/scope', '8201ff'));
        same("\x81\x02Hi", $post('/scope', '82024869'));
    });
    test('Code that was not preloaded still cannot use FFI', function () use ($post) {
        same('FFI API is restricted by "ffi.enable" configuration directive', $post('/direct', ''));
    });
} finally {
    proc_terminate($server);
    proc_close($server);
}
