<?php

// More connections than memory_limit has room for.

use WsFrame\{Connection, Role, State};

require_once __DIR__ . '/stream.inc';

/**
 * Gives $count connections $bytes in turns of $readSize, so that their buffers grow side by side, and drops those that
 * are refused. All the while an idle connection must be able to echo, and the program to allocate. Returns the rest.
 */
function crowd(int $count, callable $connect, string $bytes, int $readSize, callable $checkRefusal): array
{
    $connections = array_map(fn () => $connect(), range(1, $count));
    $bystander = Connection::upgraded(Role::Server);
    for ($at = 0; $at < strlen($bytes); $at += $readSize) {
        foreach (array_keys($connections) as $index) {
            $connection = $connections[$index];
            $connection->receive(substr($bytes, $at, $readSize));
            same(null, $connection->nextRequest() ?? $connection->nextFrame(), 'What came out early');
            if ($connection->state === State::Closed) {
                $checkRefusal($connection);
                unset($connections[$index]);

                $bystander->sendText(...deliver($bystander, wire(0x81, 'still here', MASKING_KEY)));
                same(wire(0x81, 'still here'), $bystander->takeOutput(), 'The echo');
                same(256 << 10, strlen(str_repeat($bytes[0], 256 << 10)), "The program's own string");
            }
        }
    }
    return $connections;
}

/** Holds $count connections one byte short of the frames' end, and then lets those that are left finish. */
function under_pressure(int $count, callable $connect, string $frames, string $message, int $readSize): void
{
    $left = crowd(
        $count,
        $connect,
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
