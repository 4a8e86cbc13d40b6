--TEST--
A Pong, a failure and the end of input take effect at their place in the stream
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role, State};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

function echo_all(string $frames): void
{
    $server = Connection::upgraded(Role::Server);
    $server->receive(mask_frames($frames));
    $server->receiveEof();
    same([State::Open, 0], [$server->state, $server->pendingOutput], 'Before nextFrame()');
    while ($frame = $server->nextFrame()) {
        if (!$frame->isControl()) {
            $server->send($frame);
        }
    }
    echo transcript($server), "\n";
}

echo_all(wire(0x81, 'a') . wire(0x89, 'p') . wire(0x82, 'b') . wire(0x88, "\x03\xe8"));
echo_all(wire(0x81, 'a') . wire(0x81, "\xff"));
echo_all(wire(0x81, 'a'));
?>
--EXPECT--
sent text "a", pong "p", binary "b", close 1000 | Closed 1000
sent text "a", close 1007 | Closed 1007 InvalidUtf8
sent text "a" | Closed 1006
