<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Ratchet;

use Exception;
use GuzzleHttp\Psr7\Message as HttpMessage;
use Psr\Http\Message\RequestInterface;
use Ratchet\ConnectionInterface;
use Ratchet\Http\HttpServerInterface;
use Ratchet\MessageComponentInterface as StringComponent;
use Ratchet\WebSocket\MessageComponentInterface as MessageComponent;
use Ratchet\WebSocket\WsServerInterface;
use React\EventLoop\LoopInterface;
use UnexpectedValueException;
use WsFrame\Adapter\Internal\Settings;
use WsFrame\Connection;
use WsFrame\Options;
use WsFrame\Request;
use WsFrame\State;

/** Takes the place of Ratchet\WebSocket\WsServer. */
class WsServer implements HttpServerInterface
{
    private readonly Options $options;

    /** @var array<string> */
    private readonly array $subprotocols;

    private bool $strictSubprotocols = true;

    /** @var array<int, WsConnection> By the object id of the connection that each wraps. */
    private array $connections = [];

    public function __construct(
        private readonly MessageComponent|StringComponent $component,
        Options $options = new Options(),
    ) {
        $this->options = Settings::adapt($options, autoReply: true);
        $this->subprotocols = $component instanceof WsServerInterface
            ? array_filter($component->getSubProtocols(), is_string(...))
            : [];
    }

    /** While on, a request is refused unless it shares a subprotocol with the component, or neither names any. */
    public function setStrictSubProtocolCheck(bool $enable): void
    {
        $this->strictSubprotocols = $enable;
    }

    /** Pings every connection each $interval seconds, and closes those that did not answer the Ping before. */
    public function enableKeepAlive(LoopInterface $loop, int|float $interval = 30): void
    {
        $loop->addPeriodicTimer($interval, function (): void {
            $token = uniqid();
            foreach ($this->connections as $connection) {
                $connection->keepAlive($token);
            }
        });
    }

    public function onOpen(ConnectionInterface $conn, ?RequestInterface $request = null): void
    {
        if ($request === null) {
            throw new UnexpectedValueException('WsServer needs the request: wrap it in Ratchet\Http\HttpServer');
        }
        $protocol = Connection::server($this->options);
        // Frames that came in the same read as the head are the request's body.
        $protocol->receive(HttpMessage::toString($request));
        $upgrade = $protocol->nextRequest();
        if ($upgrade !== null) {
            $this->answer($protocol, $upgrade);
        }
        $conn->send($protocol->takeOutput());
        if ($protocol->state !== State::Open) {
            $conn->close();
            return;
        }

        $connection = $this->connections[spl_object_id($conn)] = new WsConnection($conn, $protocol, $request);
        $this->component->onOpen($connection);
        $connection->deliver('', $this->component);
    }

    /** @param string $msg */
    public function onMessage(ConnectionInterface $from, $msg): void
    {
        ($this->connections[spl_object_id($from)] ?? null)?->deliver($msg, $this->component);
    }

    public function onClose(ConnectionInterface $conn): void
    {
        $connection = $this->connections[spl_object_id($conn)] ?? null;
        if ($connection !== null) {
            unset($this->connections[spl_object_id($conn)]);
            $this->component->onClose($connection);
        }
    }

    public function onError(ConnectionInterface $conn, Exception $e): void
    {
        $connection = $this->connections[spl_object_id($conn)] ?? null;
        if ($connection === null) {
            $conn->close();
        } else {
            $this->component->onError($connection, $e);
        }
    }

    private function answer(Connection $protocol, Request $request): void
    {
        $headers = ['X-Powered-By' => \Ratchet\VERSION];
        $shared = array_values(array_intersect($request->subprotocols, $this->subprotocols));
        $noneNamed = $request->subprotocols === [] && $this->subprotocols === [];
        if ($shared !== [] || $noneNamed || !$this->strictSubprotocols) {
            $protocol->accept($shared[0] ?? null, $headers);
            return;
        }
        $headers += ['Upgrade' => 'websocket', 'Sec-WebSocket-Protocol' => $this->subprotocols];
        $protocol->reject(426, "The request offers no subprotocol that this server speaks.\n", $headers);
    }
}
