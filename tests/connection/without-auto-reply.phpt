--TEST--
With autoReply off, the caller answers Ping and Close
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Options, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$options = new Options(autoReply: false);
in_every_way(wire(0x89, 'p') . wire(0x88, "\x03\xe9"), $options, eof: true);
in_every_way(hex('83 00'), $options);

$client = Connection::upgraded(Role::Client, $options);
deliver($client, wire(0x89, 'p') . wire(0x88, "\x03\xe9"));
$client->send(new WebSocketFrame('p', WebSocketFrame::OP_PONG));
$client->sendText('last words');
$client->send(WebSocketFrame::close(4000));
echo transcript($client), "\n";
var_dump($client->closedByPeer);
?>
--EXPECT--
got ping "p", close 1001 | Closing 1001
sent close 1002 | Closed 1002 ReservedOpcode
sent pong "p", text "last words", close 4000 | Closed 1001
bool(true)
