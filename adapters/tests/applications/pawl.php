<?php

// A client that reports every event of Pawl.

declare(strict_types=1);

use Ratchet\Client\WebSocket;
use Ratchet\RFC6455\Messaging\Frame;
use Ratchet\RFC6455\Messaging\Message;

require __DIR__ . '/../script.php';

$connect = ON_WSFRAME ? new WsFrame\Adapter\Pawl\Connector() : new Ratchet\Client\Connector();
$connect('ws://' . ADDRESS . '/feed?since=1', ['feed.v1'], ['Authorization' => 'Bearer token'])->then(
    function (WebSocket $socket): void {
        report(
            'open',
            protocol: $socket->response->getHeaderLine('Sec-WebSocket-Protocol'),
            target: $socket->request->getRequestTarget(),
        );
        $socket->on('message', function (Message $message) use ($socket): void {
            $frames = array_map(fn (Frame $frame) => $frame->getPayload(), iterator_to_array($message));
            report('message', text: "$message", binary: $message->isBinary(), frames: $frames);
            match ("$message") {
                'ping me' => $socket->send(new Frame('probe', true, Frame::OP_PING)),
                'leave' => $socket->close(4002, 'leaving'),
                default => null,
            };
        });
        $socket->on('ping', fn (Frame $frame) => report('ping', payload: $frame->getPayload()));
        $socket->on('pong', fn (Frame $frame) => report('pong', payload: $frame->getPayload()));
        $socket->on('close', fn (int $code, string $reason) => report('close', code: $code, reason: $reason));
    },
    fn (Exception $error) => report('failed', type: $error::class, message: $error->getMessage()),
);
