<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Pawl;

use GuzzleHttp\Psr7\Header;
use InvalidArgumentException;
use Psr\Http\Message\RequestInterface;
use Ratchet\Client\Connector as StockConnector;
use React\EventLoop\LoopInterface;
use React\Promise\PromiseInterface;
use React\Socket\ConnectorInterface;
use ValueError;
use WsFrame\Adapter\Internal\Settings;
use WsFrame\Connection;
use WsFrame\Options;

use function React\Promise\reject;

/**
 * Takes the place of Ratchet\Client\Connector.
 *
 * @property LoopInterface $_loop
 * @property ConnectorInterface $_connector
 */
class Connector extends StockConnector
{
    private readonly Options $options;

    public function __construct(
        ?LoopInterface $loop = null,
        ?ConnectorInterface $connector = null,
        Options $options = new Options(),
    ) {
        parent::__construct($loop, $connector);
        $this->options = Settings::adapt($options, autoReply: true);
    }

    /**
     * @param string $url
     * @param array<string> $subProtocols
     * @param array<string|array<string>> $headers
     * @return PromiseInterface<WebSocket>
     */
    public function __invoke($url, array $subProtocols = [], array $headers = []): PromiseInterface
    {
        try {
            $request = $this->generateRequest($url, $subProtocols, $headers);
            $protocol = $this->protocolFor($request);
        } catch (InvalidArgumentException $exception) {
            return reject($exception);
        } catch (ValueError $error) {
            return reject(new InvalidArgumentException($error->getMessage(), previous: $error));
        }

        $uri = $request->getUri();
        [$transport, $defaultPort] = $uri->getScheme() === 'https' ? ['tls', 443] : ['tcp', 80];
        $handshake = new Handshake($protocol, $uri, $subProtocols !== [], $this->_loop);
        return $this->_connector
            ->connect(sprintf('%s://%s:%d', $transport, $uri->getHost(), $uri->getPort() ?? $defaultPort))
            ->then($handshake->perform(...));
    }

    /** Keeps the headers of Pawl's request, but for those that the handshake itself writes. */
    private function protocolFor(RequestInterface $request): Connection
    {
        $uri = $request->getUri()->withUserInfo('')->withFragment('');
        return Connection::client(
            (string) $uri->withScheme($uri->getScheme() === 'https' ? 'wss' : 'ws'),
            Header::splitList($request->getHeader('Sec-WebSocket-Protocol')),
            array_filter(
                $request->getHeaders(),
                static fn (int|string $name) => !preg_match('/^(connection$|upgrade$|sec-websocket-)/i', "$name"),
                ARRAY_FILTER_USE_KEY,
            ),
            $this->options,
        );
    }
}
