--TEST--
The size limit is inclusive, counts all fragments, and is applied from the header alone
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Options, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$options = new Options(maxMessageSize: 5);
in_every_way(wire(0x81, '12345') . wire(0x82, '12345'), $options);
in_every_way(hex('81 06'), $options);
in_every_way(wire(0x01, '123') . wire(0x89, 'a long ping') . wire(0x80, '45'), $options);
in_every_way(wire(0x01, '123') . hex('80 03'), $options);
in_every_way(wire(0x01, '123') . hex('80 03'), new Options(maxMessageSize: 5, reassemble: false));

echo "By default:\n";
in_every_way(hex('82 7f 00 00 00 00 01 00 00 00'));
in_every_way(hex('82 7f 00 00 00 00 01 00 00 01'));

echo "Set for one connection:\n";
$client = Connection::upgraded(Role::Client, $options);
$client->setMaxMessageSize(6);
attempt(fn () => $client->setMaxMessageSize(0));
echo transcript($client, [wire(0x81, '123456'), wire(0x01, '123')]), "\n";
$client->setMaxMessageSize(2);
echo transcript($client, [wire(0x80, '4')]), "\n", $options->maxMessageSize, "\n";
?>
--EXPECT--
got text "12345", binary "12345" | Open
sent close 1009 | Closed 1009 MessageTooBig
got ping "a long ping", text "12345" | sent pong "a long ping" | Open
sent close 1009 | Closed 1009 MessageTooBig
got text "123"... | sent close 1009 | Closed 1009 MessageTooBig
By default:
Open
sent close 1009 | Closed 1009 MessageTooBig
Set for one connection:
ValueError: WsFrame\Connection::setMaxMessageSize(): Argument #1 ($size) must be greater than 0
got text "123456" | Open
sent close 1009 | Closed 1009 MessageTooBig
5
