<?php

// Swoole's echo server, in one process and without coroutines, which is its fastest form. The argument is the port.

declare(strict_types=1);

use Swoole\WebSocket\Frame;
use Swoole\WebSocket\Server;

$server = new Server('127.0.0.1', (int) ($argv[1] ?? 0), SWOOLE_BASE);
$server->set(['worker_num' => 1, 'enable_coroutine' => false, 'open_tcp_nodelay' => true, 'log_file' => '/dev/null']);
$server->on('WorkerStart', fn (): int => print json_encode(['event' => 'listening', 'pid' => getmypid()]) . "\n");
$server->on('Message', fn (Server $server, Frame $frame): bool => $server->push($frame->fd, $frame->data));
$server->start();
