<?php

declare(strict_types=1);

namespace WsFrame\Bench\Library;

use Amp\Websocket\Parser\Rfc6455FrameCompiler;
use Amp\Websocket\Parser\Rfc6455Parser;

/** The part of an amphp connection that does what a WsFrame\Connection does. */
final class AmphpConnection
{
    public function __construct(public readonly Rfc6455Parser $parser, public readonly Rfc6455FrameCompiler $compiler)
    {
    }
}
