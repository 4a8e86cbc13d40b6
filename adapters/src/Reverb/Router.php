<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Reverb;

use GuzzleHttp\Psr7\Message as HttpMessage;
use Laravel\Reverb\Servers\Reverb\Http\Connection as HttpConnection;
use Laravel\Reverb\Servers\Reverb\Http\Router as StockRouter;
use Psr\Http\Message\RequestInterface;
use Symfony\Component\HttpKernel\Exception\HttpException;
use WsFrame\Adapter\Internal\Settings;
use WsFrame\Connection as Protocol;
use WsFrame\Options;
use WsFrame\State;

/**
 * Serves the routes of Reverb's own router, and upgrades with wsframe.
 *
 * @internal
 */
final class Router extends StockRouter
{
    private readonly Options $options;

    public function __construct(StockRouter $stock, Options $options)
    {
        parent::__construct($stock->matcher);
        // Reverb answers Ping and Close itself, once it has noted that the client is alive.
        $this->options = Settings::adapt($options, autoReply: false);
    }

    protected function attemptUpgrade(RequestInterface $request, HttpConnection $connection): Connection
    {
        $protocol = Protocol::server($this->options);
        // Frames that came in the same read as the head are the request's body.
        $protocol->receive(HttpMessage::toString($request));
        $connection->clearBuffer();
        if ($protocol->nextRequest() !== null) {
            $protocol->accept(headers: ['X-Powered-By' => 'Laravel Reverb']);
        }
        $connection->send($protocol->takeOutput());
        if ($protocol->state !== State::Open) {
            $connection->close();
            // Keeps the controller from running. The answer that Reverb makes of it finds the stream ended.
            throw new HttpException(400);
        }
        return new Connection($connection, $protocol);
    }
}
