--TEST--
After close(), sends return false and messages still arrive until the peer's Close
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

function closing(): Connection
{
    $client = Connection::upgraded(Role::Client);
    same(true, $client->close(1001, 'leaving'), 'close()');
    same(pack('n', 1001) . 'leaving', split_frames($client->takeOutput())[0][1], 'The Close frame');
    return $client;
}

$client = closing();
echo json_encode([
    $client->sendText('a'),
    $client->sendBinary('a'),
    $client->send(new WebSocketFrame()),
    $client->ping(),
    $client->close(),
]), "\n";
echo transcript($client, [wire(0x81, 'in flight'), wire(0x89)]), "\n";
echo transcript($client, [wire(0x88, pack('n', 1000))]), "\n";
var_dump($client->closedByPeer);

$client = closing();
echo transcript($client, [null]), "\n";
var_dump($client->closedByPeer);
echo transcript(closing(), [hex('83 00')]), "\n";
?>
--EXPECT--
[false,false,false,false,false]
got text "in flight", ping "" | Closing
got close 1000 | Closed 1000
bool(false)
Closed 1006
bool(false)
Closed 1002 ReservedOpcode
