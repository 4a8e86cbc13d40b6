<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Amp;

use Amp\Websocket\Compression\WebsocketCompressionContext;
use Amp\Websocket\Parser\WebsocketFrameCompilerFactory;
use Amp\Websocket\Parser\WebsocketFrameHandler;
use Amp\Websocket\Parser\WebsocketParserFactory;
use WsFrame\Adapter\Internal\Settings;
use WsFrame\Connection;
use WsFrame\Deflate;
use WsFrame\Options;
use WsFrame\Role;

/**
 * Makes the parser and the compiler of one amphp client. Each gets a Connection of its own, because amphp decides
 * when to close: replies to earlier messages may still be compiled after the parser has met a violation.
 *
 * @internal
 */
final class Codec implements WebsocketParserFactory, WebsocketFrameCompilerFactory
{
    /** amphp's own default. */
    public const MESSAGE_SIZE_LIMIT = 10 << 20;

    private readonly Options $options;
    private readonly ?Deflate $deflate;

    /** @param ?string $extensions The Sec-WebSocket-Extensions value of the response. */
    public function __construct(Options $options, ?string $extensions, private readonly ?CorkedSocket $socket = null)
    {
        // amphp streams fragments to the application, and answers Ping and Close.
        $this->options = Settings::adapt($options, autoReply: false, reassemble: false);
        $this->deflate = $extensions === null ? null : Deflate::fromHeader($extensions);
    }

    public function createParser(
        WebsocketFrameHandler $frameHandler,
        bool $masked,
        ?WebsocketCompressionContext $compressionContext = null,
    ): Parser {
        return new Parser($this->protocol($masked), $frameHandler, $this->socket);
    }

    public function createFrameCompiler(bool $masked, ?WebsocketCompressionContext $compressionContext = null): Compiler
    {
        return new Compiler($this->protocol($masked), $this->socket);
    }

    private function protocol(bool $masked): Connection
    {
        return Connection::upgraded($masked ? Role::Client : Role::Server, $this->options, $this->deflate);
    }
}
