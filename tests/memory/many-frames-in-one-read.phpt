--TEST--
170,000 messages, a million empty fragments or 100,000 Pings in one read cost no memory a frame
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';

function read_all(string $frames): void
{
    $server = Connection::upgraded(Role::Server);
    memory_reset_peak_usage();
    $before = memory_get_usage();
    $server->receive($frames);
    for ($count = 0; $frame = $server->nextFrame(); $count++) {
        $last = $frame->payload;
    }
    $beyondOutput = memory_get_peak_usage() - $before - 4 * $server->pendingOutput;
    echo "$count of \"$last\", $server->pendingOutput bytes to send, ";
    // Under a byte a frame. It is not zero, because the JIT's compiler allocates too.
    echo $beyondOutput < 100000 ? 'flat' : $beyondOutput, "\n";
}

read_all(str_repeat(wire(0x81, 'hi', MASKING_KEY), 170000));
read_all(mask_frames(wire(0x01, 'a')) . str_repeat(mask_frames(wire(0x00)), 1000000) . mask_frames(wire(0x80, 'z')));
read_all(str_repeat(wire(0x89, 'p', MASKING_KEY), 100000));
?>
--EXPECT--
170000 of "hi", 0 bytes to send, flat
1 of "az", 0 bytes to send, flat
100000 of "p", 300000 bytes to send, flat
