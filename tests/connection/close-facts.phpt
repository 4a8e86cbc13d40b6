--TEST--
closeCode, closeReason, closedByPeer and error tell how a connection ended
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

function ending(?string ...$reads): void
{
    $client = Connection::upgraded(Role::Client);
    $line = transcript($client, $reads);
    echo $line, ' ', json_encode([$client->closeReason, $client->closedByPeer, $client->error?->getCode()]), "\n";
}

ending();
ending(hex('88 00'));
ending(null);
ending(wire(0x88, pack('n', 4100) . 'try later'));
ending(wire(0x88, pack('n', 1000)) . wire(0x81, 'late') . "\xff\xff", null);
ending(hex('81'), null);
ending(hex('81 05 48'), null);
ending(hex('01 01 48'), null);
ending(null, wire(0x81, 'late'));
ending(hex('83 00'), null);
?>
--EXPECT--
Open [null,false,null]
got close "" | sent close "" | Closed 1005 ["",true,null]
Closed 1006 ["",true,null]
got close 4100 | sent close 4100 | Closed 4100 ["try later",true,null]
got close 1000 | sent close 1000 | Closed 1000 ["",true,null]
Closed 1006 UnexpectedEof ["The input ended in the middle of a frame or message",true,1006]
Closed 1006 UnexpectedEof ["The input ended in the middle of a frame or message",true,1006]
Closed 1006 UnexpectedEof ["The input ended in the middle of a frame or message",true,1006]
Closed 1006 ["",true,null]
sent close 1002 | Closed 1002 ReservedOpcode ["The opcode is reserved",false,1002]
