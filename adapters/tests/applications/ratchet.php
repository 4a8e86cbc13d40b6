<?php

// A chat room with string callbacks and subprotocols. KEEP_ALIVE turns keep-alive on; ORIGIN allows only that one.

declare(strict_types=1);

use Ratchet\ConnectionInterface;
use Ratchet\RFC6455\Messaging\Frame;

require __DIR__ . '/../script.php';

$room = new class implements Ratchet\MessageComponentInterface, Ratchet\WebSocket\WsServerInterface {
    public function __construct(private SplObjectStorage $members = new SplObjectStorage())
    {
    }

    public function getSubProtocols(): array
    {
        return ['chat.v1', 'chat.v2'];
    }

    public function onOpen(ConnectionInterface $conn): void
    {
        $this->members->attach($conn);
        $conn->name = $conn->httpRequest->getHeaderLine('X-Name');
        $conn->send("Welcome $conn->name, from $conn->remoteAddress");
    }

    public function onMessage(ConnectionInterface $from, $msg): void
    {
        if ($msg === '/fail') {
            throw new RuntimeException('No such command');
        } elseif ($msg === '/parts') {
            $from->send(new Frame("\x01", false, Frame::OP_BINARY));
            $from->send(new Frame("\x02", true, Frame::OP_CONTINUE));
        } elseif (str_starts_with($msg, '/quit ')) {
            $from->send('Goodbye');
            $from->close((int) substr($msg, 6));
            $from->send('Too late');
        } else {
            foreach ($this->members as $member) {
                $member->send("$from->name: $msg");
            }
        }
    }

    public function onClose(ConnectionInterface $conn): void
    {
        $this->members->detach($conn);
        report('left', name: $conn->name);
    }

    public function onError(ConnectionInterface $conn, Exception $e): void
    {
        $conn->send($e->getMessage());
    }
};

$options = new WsFrame\Options(origins: getenv('ORIGIN') ? [getenv('ORIGIN')] : null);
$server = ON_WSFRAME ? new WsFrame\Adapter\Ratchet\WsServer($room, $options) : new Ratchet\WebSocket\WsServer($room);
if (getenv('KEEP_ALIVE')) {
    $server->enableKeepAlive(React\EventLoop\Loop::get(), 2);
}
serveRatchet($server);
