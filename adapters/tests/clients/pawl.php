<?php

// Connects to each port, and echoes each message. script.php gives the arguments.

declare(strict_types=1);

use Ratchet\Client\WebSocket;

require __DIR__ . '/../script.php';

$connect = ON_WSFRAME
    ? new WsFrame\Adapter\Pawl\Connector(options: new WsFrame\Options(compress: true))
    : new Ratchet\Client\Connector();
foreach (PORTS as $port) {
    $connect(url($port))->then(fn (WebSocket $socket) => $socket->on('message', $socket->send(...)));
}
