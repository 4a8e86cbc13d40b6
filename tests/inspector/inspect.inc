<?php

declare(strict_types=1);

/** The command that runs the inspector on a PHP set up as this one is. */
function inspector(string $arguments, string $settings = ''): string
{
    $script = escapeshellarg(__DIR__ . '/../../bin/wsframe-inspect.php');
    return escapeshellarg(PHP_BINARY) . ' ' . getenv('TEST_PHP_EXTRA_ARGS') . " $settings $script $arguments";
}

/** Returns both output streams and the exit status, for $input on standard input. */
function inspect(string $input, string $arguments = '', string $settings = ''): string
{
    $file = tmpfile();
    fwrite($file, $input);
    rewind($file);
    $process = proc_open(inspector($arguments, $settings), [$file, ['pipe', 'w'], ['redirect', 1]], $pipes);
    return stream_get_contents($pipes[1]) . 'exit ' . proc_close($process) . "\n";
}

/** The same, without the line of column titles. */
function rows(string $input, string $arguments = '', string $settings = ''): string
{
    return preg_replace('/\A +offset .*\n/', '', inspect($input, $arguments, $settings));
}

function request(string $fields = ''): string
{
    return "GET /chat HTTP/1.1\r\nHost: example.com\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        . "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n$fields\r\n";
}

function response(string $fields = ''): string
{
    return "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        . "Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n$fields\r\n";
}
