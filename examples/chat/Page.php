<?php

declare(strict_types=1);

namespace WsFrame\Examples;

use WeakMap;
use WsFrame\Connection;
use WsFrame\State;

/** Answers "GET /" with a page, so that the chat needs no web server. A real site would leave this to its own. */
final class Page
{
    private const REQUEST = 'GET / ';

    /** @var WeakMap<Connection, string> The first bytes of each request, which may come in pieces. */
    private WeakMap $beginnings;

    public function __construct(private readonly string $html)
    {
        $this->beginnings = new WeakMap();
    }

    /** Call it before nextRequest(), which refuses whatever is not an upgrade. */
    public function serveIfAsked(Connection $connection, string $bytes): void
    {
        if ($connection->state !== State::Connecting) {
            return;
        }
        $beginning = substr(($this->beginnings[$connection] ?? '') . $bytes, 0, strlen(self::REQUEST));
        $this->beginnings[$connection] = $beginning;
        if ($beginning === self::REQUEST) {
            $connection->reject(200, $this->html, ['Content-Type' => 'text/html; charset=utf-8']);
        }
    }
}
