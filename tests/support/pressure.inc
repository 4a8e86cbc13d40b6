<?php

// More connections than memory_limit has room for.

use WsFrame\{Connection, Role, State};

require_once __DIR__ . '/stream.inc';

/**
 * Gives all the connections $bytes in turns of $readSize, so that their buffers grow side by side. All the while an
 * idle connection must be able to echo, and the program to allocate. Returns those that were not refused.
 */
function crowd(array $connections, string $bytes, int $readSize, callable $checkRefusal): array
{
    $isAlive = fn ($connection) => $connection->state !== State::Closed;
    $bystander = Connection::upgraded(Role::Server);
    for ($at = 0; $at < strlen($bytes); $at += $readSize) {
        foreach (array_filter($connections, $isAlive) as $connection) {
            $connection->receive(substr($bytes, $at, $readSize));
            same(null, $connection->nextRequest() ?? $connection->nextFrame(), 'What came out early');
            if (!$isAlive($connection)) {
                $checkRefusal($connection);
                $bystander->sendText(...deliver($bystander, wire(0x81, 'still here', MASKING_KEY)));
                same(wire(0x81, 'still here'), $bystander->takeOutput(), 'The echo');
                same(256 << 10, strlen(str_repeat($bytes[0], 256 << 10)), "The program's own string");
            }
        }
    }
    return array_filter($connections, $isAlive);
}

/** Holds $count connections one byte short of the frames' end, and then lets those that are left finish. */
function under_pressure(int $count, callable $connect, string $frames, string $message, int $readSize): void
{
    $left = crowd(
        array_map(fn () => $connect(), range(1, $count)),
        substr($frames, 0, -1),
        $readSize,
        fn ($refused) => same('sent close 1009 | Closed 1009 OutOfMemory', transcript($refused), 'The refusal'),
    );
    $delivered = 0;
    while ($connection = array_pop($left)) {
        if (deliver($connection, $frames[-1]) === [$message]) {
            $delivered++;
        } else {
            same(1009, $connection->closeCode, 'A refusal at the last byte');
        }
    }
    $usedTheMemory = $delivered * (strlen($message) + (48 << 10)) > 24 << 20;
    echo $delivered < $count ? 'some' : 'none', ' refused, ', $usedTheMemory ? 'many' : $delivered, " delivered\n";
}
