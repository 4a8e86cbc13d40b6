--TEST--
A server refuses an unmasked frame, even an empty one, and a client a masked one
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

foreach (['', 'Hello'] as $payload) {
    echo transcript(Connection::upgraded(Role::Server), [wire(0x81, $payload)]), "\n";
    echo transcript(Connection::upgraded(Role::Client), [wire(0x81, $payload, MASKING_KEY)]), "\n";
}

echo "The frame's own key is neither used nor reported:\n";
$frame = new WebSocketFrame('Hello');
$frame->maskingKey = MASKING_KEY;
$server = Connection::upgraded(Role::Server);
$server->send($frame);
echo bin2hex($server->takeOutput()), "\n";
$server->receive($frame->serializeToString());
var_dump($server->nextFrame()->maskingKey);
?>
--EXPECT--
sent close 1002 | Closed 1002 UnmaskedFrame
sent close 1002 | Closed 1002 MaskedFrame
sent close 1002 | Closed 1002 UnmaskedFrame
sent close 1002 | Closed 1002 MaskedFrame
The frame's own key is neither used nor reported:
810548656c6c6f
NULL
