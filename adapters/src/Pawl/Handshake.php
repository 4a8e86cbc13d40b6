<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Pawl;

use DomainException;
use GuzzleHttp\Psr7\Message as HttpMessage;
use GuzzleHttp\Psr7\Response;
use InvalidArgumentException;
use Psr\Http\Message\RequestInterface;
use Psr\Http\Message\ResponseInterface;
use Psr\Http\Message\UriInterface;
use React\EventLoop\LoopInterface;
use React\Promise\Deferred;
use React\Promise\PromiseInterface;
use React\Socket\ConnectionInterface;
use RuntimeException;
use WsFrame\Connection;
use WsFrame\HandshakeException;
use WsFrame\State;

/**
 * Turns a connected stream into a WebSocket, or fails with the exceptions that Pawl uses.
 *
 * @internal
 */
final class Handshake
{
    private readonly string $head;
    private readonly RequestInterface $request;

    public function __construct(
        private readonly Connection $protocol,
        UriInterface $uri,
        private readonly bool $needsSubprotocol,
        private readonly LoopInterface $loop,
    ) {
        $this->head = $protocol->takeOutput();
        $this->request = HttpMessage::parseRequest($this->head)->withUri($uri, true);
    }

    /** @return PromiseInterface<WebSocket> */
    public function perform(ConnectionInterface $stream): PromiseInterface
    {
        /** @var Deferred<WebSocket> $result */
        $result = new Deferred(static fn () => $stream->close());
        $stream->on('close', static function () use ($result): void {
            $result->reject(new RuntimeException('Connection closed before handshake'));
        });
        $stream->on('data', function (string $bytes) use ($stream, $result): void {
            $this->protocol->receive($bytes);
            $first = $this->protocol->nextFrame();
            if ($this->protocol->state === State::Connecting) {
                return;
            }
            try {
                $response = $this->acceptance();
            } catch (DomainException $refusal) {
                $result->reject($refusal);
                $stream->close();
                return;
            }
            $result->resolve(new WebSocket($stream, $response, $this->request, $this->protocol, $first, $this->loop));
        });
        $stream->write($this->head);
        return $result->promise();
    }

    /** @throws DomainException */
    private function acceptance(): ResponseInterface
    {
        $error = $this->protocol->error;
        $head = $this->protocol->response ?? throw new DomainException((string) $error?->getMessage(), 0, $error);
        try {
            $response = new Response($head->status, $head->getHeaders());
        } catch (InvalidArgumentException $invalid) {
            throw new DomainException($invalid->getMessage(), 0, $error ?? $invalid);
        }
        if ($error instanceof HandshakeException) {
            throw new DomainException(HttpMessage::toString($response), 0, $error);
        }
        if ($this->needsSubprotocol && $this->protocol->subprotocol === null) {
            throw new DomainException('The server chose none of the subprotocols that were offered');
        }
        return $response;
    }
}
