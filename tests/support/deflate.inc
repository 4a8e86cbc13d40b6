<?php

// The far end of permessage-deflate (RFC 7692 section 7.2), on PHP's own zlib.

use WsFrame\{Connection, Deflate, Options, Role};

require_once __DIR__ . '/wire.inc';

/** An open connection that has agreed to compress. */
function deflating(Role $role, string $parameters = '', ?Options $options = null): Connection
{
    return Connection::upgraded($role, $options, Deflate::fromHeader("permessage-deflate$parameters"));
}

/** A function from each message to its compressed payload. */
function zlib_sender(int $windowBits = 15, bool $takeover = true): Closure
{
    // zlib cannot compress with 8 bits, but with 9 it never reaches back further than 250 bytes.
    $context = deflate_init(ZLIB_ENCODING_RAW, ['window' => max($windowBits, 9)]);
    return function (string $message) use ($context, $takeover): string {
        $flushed = deflate_add($context, $message, $takeover ? ZLIB_SYNC_FLUSH : ZLIB_FULL_FLUSH);
        return $flushed === '' ? "\0" : substr($flushed, 0, -4);
    };
}

/** A function from the frames of one message to that message. It fails on a match beyond the window. */
function zlib_receiver(int $windowBits = 15, bool $takeover = true): Closure
{
    $context = null;
    return function (string $bytes) use (&$context, $windowBits, $takeover): string {
        $frames = split_frames($bytes);
        $payload = implode(array_column($frames, 1));
        if (($frames[0][0] & 0x40) === 0) {
            return $payload;
        }
        if ($context === null || !$takeover) {
            $context = inflate_init(ZLIB_ENCODING_RAW, ['window' => $windowBits]);
        }
        // Within one call zlib also matches against that call's output, so only small steps enforce the window.
        $inflate = fn ($piece) => inflate_add($context, $piece);
        return implode(array_map($inflate, str_split("$payload\x00\x00\xff\xff", 4)));
    };
}

/**
 * Each role with each window size and takeover mode, as [role, parameters, our direction, the peer's direction].
 * A direction is [window bits, takeover]. The two windows differ, so that mixing them up shows.
 */
function every_agreement(): Generator
{
    foreach (range(8, 15) as $bits) {
        foreach ([[true, true], [true, false], [false, true], [false, false]] as [$serverKeeps, $clientKeeps]) {
            [$server, $client] = [[$bits, $serverKeeps], [23 - $bits, $clientKeeps]];
            $parameters = "; server_max_window_bits=$server[0]; client_max_window_bits=$client[0]"
                . ($serverKeeps ? '' : '; server_no_context_takeover')
                . ($clientKeeps ? '' : '; client_no_context_takeover');
            yield [Role::Server, $parameters, $server, $client];
            yield [Role::Client, $parameters, $client, $server];
        }
    }
}
