<?php

// Echoes each message; on /broadcast, sends it to every connection. script.php gives the arguments.

declare(strict_types=1);

use Ratchet\ConnectionInterface;
use Ratchet\RFC6455\Messaging\MessageInterface;

require __DIR__ . '/../script.php';

$echo = new class implements Ratchet\WebSocket\MessageComponentInterface {
    private array $connections = [];
    private array $broadcasters = [];

    public function onOpen(ConnectionInterface $conn): void
    {
        $this->connections[spl_object_id($conn)] = $conn;
        if ($conn->httpRequest->getUri()->getPath() === '/broadcast') {
            $this->broadcasters[spl_object_id($conn)] = true;
        }
    }

    public function onMessage(ConnectionInterface $conn, MessageInterface $msg): void
    {
        if (!isset($this->broadcasters[spl_object_id($conn)])) {
            $conn->send($msg);
            return;
        }
        // As a string, which is how most applications broadcast.
        $data = $msg->isBinary() ? $msg : $msg->getPayload();
        foreach ($this->connections as $connection) {
            $connection->send($data);
        }
    }

    public function onClose(ConnectionInterface $conn): void
    {
        unset($this->connections[spl_object_id($conn)], $this->broadcasters[spl_object_id($conn)]);
    }

    public function onError(ConnectionInterface $conn, Exception $e): void
    {
        $conn->close();
    }
};

serveRatchet(ON_WSFRAME
    ? new WsFrame\Adapter\Ratchet\WsServer($echo, new WsFrame\Options(compress: true))
    : new Ratchet\WebSocket\WsServer($echo));
