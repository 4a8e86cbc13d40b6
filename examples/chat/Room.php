<?php

declare(strict_types=1);

namespace WsFrame\Examples;

use SplObjectStorage;
use WebSocketFrame;
use WsFrame\Request;

/** Members join at /chat?name=NAME and send plain text. Everyone gets each event as a JSON object. */
final class Room
{
    private const UNSUPPORTED_DATA = 1003;

    /** @var SplObjectStorage<Transport, string> Each member's name. */
    private SplObjectStorage $members;

    public function __construct()
    {
        $this->members = new SplObjectStorage();
    }

    public function onInput(Transport $client): void
    {
        $connection = $client->connection;
        if ($request = $connection->nextRequest()) {
            $this->admit($client, $request);
        }
        while ($frame = $connection->nextFrame()) {
            if ($frame->opcode === WebSocketFrame::OP_TEXT) {
                $this->broadcast(['type' => 'said', 'name' => $this->members[$client], 'text' => $frame->payload]);
            } elseif ($frame->opcode === WebSocketFrame::OP_BINARY) {
                $connection->close(self::UNSUPPORTED_DATA, 'Send text');
            }
        }
    }

    public function onClose(Transport $client): void
    {
        if (isset($this->members[$client])) {
            $name = $this->members[$client];
            unset($this->members[$client]);
            $this->broadcast(['type' => 'left', 'name' => $name, 'members' => count($this->members)]);
        }
    }

    private function admit(Transport $client, Request $request): void
    {
        [$path, $query] = explode('?', $request->target, 2) + [1 => ''];
        $name = preg_match('/(?:^|&)name=([^&]*)/', $query, $match) === 1 ? urldecode($match[1]) : '';

        if ($path !== '/chat') {
            $client->connection->reject(404, "The chat is at /chat.\n");
        } elseif (preg_match('/\A\P{Cc}{1,32}\z/u', $name) !== 1) {
            $client->connection->reject(400, "The name must be 1 to 32 printable characters of UTF-8.\n");
        } else {
            $client->connection->accept();
            $this->members[$client] = $name;
            $this->broadcast(['type' => 'joined', 'name' => $name, 'members' => count($this->members)]);
        }
    }

    /** @param array<string, string|int> $event */
    private function broadcast(array $event): void
    {
        // One frame object for everyone: it is checked, compressed and framed once, and they share the bytes.
        $frame = new WebSocketFrame(json_encode($event, JSON_UNESCAPED_UNICODE | JSON_THROW_ON_ERROR));
        foreach ($this->members as $member) {
            $member->connection->send($frame);
            $member->flush();
        }
    }
}
