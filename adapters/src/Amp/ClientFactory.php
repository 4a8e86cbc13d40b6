<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Amp;

use Amp\ByteStream\ResourceStream;
use Amp\Http\Server\Request;
use Amp\Http\Server\Response;
use Amp\Socket\Socket;
use Amp\Websocket\Compression\WebsocketCompressionContext;
use Amp\Websocket\ConstantRateLimit;
use Amp\Websocket\PeriodicHeartbeatQueue;
use Amp\Websocket\Rfc6455Client;
use Amp\Websocket\Server\WebsocketClientFactory;
use Amp\Websocket\WebsocketClient;
use Amp\Websocket\WebsocketHeartbeatQueue;
use Amp\Websocket\WebsocketRateLimit;
use WsFrame\Options;

/** For a server: takes the place of Rfc6455ClientFactory, with $options where that has $parserFactory. */
final class ClientFactory implements WebsocketClientFactory
{
    public function __construct(
        private readonly ?WebsocketHeartbeatQueue $heartbeatQueue = new PeriodicHeartbeatQueue(),
        private readonly ?WebsocketRateLimit $rateLimit = new ConstantRateLimit(),
        private readonly Options $options = new Options(Codec::MESSAGE_SIZE_LIMIT),
        private readonly int $frameSplitThreshold = Rfc6455Client::DEFAULT_FRAME_SPLIT_THRESHOLD,
        private readonly float $closePeriod = Rfc6455Client::DEFAULT_CLOSE_PERIOD,
    ) {
    }

    public function createClient(
        Request $request,
        Response $response,
        Socket $socket,
        ?WebsocketCompressionContext $compressionContext,
    ): WebsocketClient {
        self::disableNagle($socket);
        $socket = new CorkedSocket($socket);
        $extensions = $compressionContext === null ? null : $response->getHeader('sec-websocket-extensions');
        $codec = new Codec($this->options, $extensions, $socket);

        return new Rfc6455Client(
            $socket,
            false,
            $codec,
            $codec,
            $compressionContext,
            $this->heartbeatQueue,
            $this->rateLimit,
            $this->frameSplitThreshold,
            $this->closePeriod,
        );
    }

    /** As amphp's factory does, and like it only where PHP can: with ext-sockets, and without TLS. */
    private static function disableNagle(Socket $socket): void
    {
        $stream = $socket instanceof ResourceStream && $socket->getTlsInfo() === null ? $socket->getResource() : null;
        if (is_resource($stream) && extension_loaded('sockets') && $raw = socket_import_stream($stream)) {
            // A Unix socket has no such option.
            @socket_set_option($raw, SOL_TCP, TCP_NODELAY, 1);
        }
    }
}
