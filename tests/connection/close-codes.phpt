--TEST--
The close codes that may be received and sent are those of RFC 6455 section 7.4 and the IANA registry
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$received = [];
$sent = [];
foreach ([...range(0, 5100), 32768, 65535] as $code) {
    $client = Connection::upgraded(Role::Client);
    deliver($client, wire(0x88, pack('n', $code)));
    if ($client->error === null) {
        $received[] = $client->closeCode;
    }
    try {
        Connection::upgraded(Role::Server)->close($code);
        $sent[] = $code;
    } catch (ValueError) {
        same(1002, $client->closeCode, "The answer to $code");
    }
}
$valid = [...range(1000, 1003), ...range(1007, 1014), ...range(3000, 4999)];
var_dump($received === $valid, $sent === $valid);
?>
--EXPECT--
bool(true)
bool(true)
