<?php

// Feeds bytes to open connections, and says what came of them.

use WsFrame\{Connection, Deflate, Options, Role};

require_once __DIR__ . '/report.inc';
require_once __DIR__ . '/wire.inc';

function drain(Connection $connection): array
{
    $frames = [];
    while ($frame = $connection->nextFrame()) {
        $frames[] = $frame;
    }
    return $frames;
}

/** The payloads that come out once the bytes have gone in. */
function deliver(Connection $connection, string $bytes): array
{
    $connection->receive($bytes);
    return array_column(drain($connection), 'payload');
}

/** A fragment that is not the last ends in "...". */
function describe_frame(int $opcode, bool $fin, string $payload): string
{
    $name = ['continuation', 'text', 'binary', 8 => 'close', 'ping', 'pong'][$opcode];
    $content = $name === 'close' && $payload !== '' ? unpack('n', $payload)[1] : show($payload);
    return "$name $content" . ($fin ? '' : '...');
}

/** One line: the frames delivered, the frames queued, and the state. A read of null is the end of input. */
function transcript(Connection $connection, iterable $reads = []): string
{
    $frames = drain($connection);
    foreach ($reads as $bytes) {
        $bytes === null ? $connection->receiveEof() : $connection->receive($bytes);
        array_push($frames, ...drain($connection));
    }
    $got = array_map(fn ($frame) => describe_frame($frame->opcode, $frame->fin, $frame->payload), $frames);
    $sent = array_map(
        fn ($frame) => describe_frame($frame[0] & 0x0f, $frame[0] >= 0x80, $frame[1]),
        split_frames($connection->takeOutput()),
    );
    $state = [$connection->state->name, $connection->closeCode, $connection->error?->violation->name];
    return implode(' | ', array_filter([
        $got ? 'got ' . implode(', ', $got) : null,
        $sent ? 'sent ' . implode(', ', $sent) : null,
        implode(' ', array_filter($state)),
    ]));
}

/** The bytes whole, one at a time, and in two reads that meet at each byte. */
function splits(string $bytes): Generator
{
    yield 'whole' => [$bytes];
    yield 'byte by byte' => str_split($bytes);
    for ($at = 1; $at < strlen($bytes); $at++) {
        yield "split at $at" => [substr($bytes, 0, $at), substr($bytes, $at)];
    }
}

/** Prints the transcript of a server's frames, which must be the same for both roles and for every split. */
function in_every_way(string $frames, ?Options $options = null, ?Deflate $deflate = null, bool $eof = false): void
{
    $first = null;
    foreach ([[Role::Client, $frames], [Role::Server, mask_frames($frames)]] as [$role, $bytes]) {
        foreach (splits($bytes) as $how => $reads) {
            $line = transcript(Connection::upgraded($role, $options, $deflate), $eof ? [...$reads, null] : $reads);
            same($first ??= $line, $line, "$role->name, $how");
        }
    }
    echo $first, "\n";
}
