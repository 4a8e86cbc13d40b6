<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Internal;

use WsFrame\Options;

/** @internal */
final class Settings
{
    /**
     * The user's options, with the two that depend on the framework. Origins stay the framework's to judge unless
     * the user lists some.
     */
    public static function adapt(Options $options, bool $autoReply, bool $reassemble = true): Options
    {
        return new Options(
            maxMessageSize: $options->maxMessageSize,
            maxHandshakeSize: $options->maxHandshakeSize,
            origins: $options->origins ?? ['*'],
            compress: $options->compress,
            autoReply: $autoReply,
            reassemble: $reassemble,
            contextTakeover: $options->contextTakeover,
        );
    }
}
