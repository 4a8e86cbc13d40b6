<?php

// The example server's loop with no protocol: it writes back the bytes that it reads. The argument is HOST:PORT.

declare(strict_types=1);

require __DIR__ . '/../../examples/lib/Loop.php';

$loop = new WsFrame\Examples\Loop();
$context = stream_context_create(['socket' => ['tcp_nodelay' => true]]);
$listener = stream_socket_server('tcp://' . ($argv[1] ?? ''), context: $context) ?: exit(1);
$loop->onReadable($listener, function () use ($loop, $listener): void {
    $socket = stream_socket_accept($listener) ?: exit(1);
    stream_set_blocking($socket, false);
    stream_set_read_buffer($socket, 0);
    $loop->onReadable($socket, function () use ($loop, $socket): void {
        $bytes = (string) fread($socket, 64 << 10);
        $bytes !== '' ? fwrite($socket, $bytes) : $loop->stopReading($socket);
    });
});
echo "Listening\n";
$loop->run();
