<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Amp;

use Amp\Http\Client\Response;
use Amp\Socket\Socket;
use Amp\Websocket\Client\Rfc6455Connection;
use Amp\Websocket\Client\WebsocketConnection;
use Amp\Websocket\Client\WebsocketConnectionFactory;
use Amp\Websocket\Compression\WebsocketCompressionContext;
use Amp\Websocket\Rfc6455Client;
use Amp\Websocket\WebsocketHeartbeatQueue;
use Amp\Websocket\WebsocketRateLimit;
use WsFrame\HandshakeException;
use WsFrame\Options;

/**
 * For a client: takes the place of Rfc6455ConnectionFactory, with $options where that has $parserFactory.
 * It holds no write back, since a client's script may end right after a send.
 */
final class ConnectionFactory implements WebsocketConnectionFactory
{
    public function __construct(
        private readonly ?WebsocketHeartbeatQueue $heartbeatQueue = null,
        private readonly ?WebsocketRateLimit $rateLimit = null,
        private readonly Options $options = new Options(Codec::MESSAGE_SIZE_LIMIT),
        private readonly int $frameSplitThreshold = Rfc6455Client::DEFAULT_FRAME_SPLIT_THRESHOLD,
        private readonly float $closePeriod = Rfc6455Client::DEFAULT_CLOSE_PERIOD,
    ) {
    }

    public function createConnection(
        Response $handshakeResponse,
        Socket $socket,
        ?WebsocketCompressionContext $compressionContext = null,
    ): WebsocketConnection {
        $extensions = $handshakeResponse->getHeader('sec-websocket-extensions');
        if ($extensions !== null && $compressionContext === null) {
            throw new HandshakeException('The server named an extension that was not offered', 101);
        }
        $codec = new Codec($this->options, $extensions);

        return new Rfc6455Connection(
            new Rfc6455Client(
                $socket,
                true,
                $codec,
                $codec,
                $compressionContext,
                $this->heartbeatQueue,
                $this->rateLimit,
                $this->frameSplitThreshold,
                $this->closePeriod,
            ),
            $handshakeResponse,
        );
    }
}
