--TEST--
takeOutput() gives all that is queued, once, and pendingOutput is its size
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$server = Connection::upgraded(Role::Server);
$taken = [];
$expected = [''];
for ($round = 0; $round < 500; $round++) {
    $payload = random_payload(pick([0, 1, 100, 5000, 70000]) >> mt_rand(0, 4));
    pick([true, false]) ? $server->sendBinary($payload) : $server->send(new WebSocketFrame($payload, 2));
    $expected[count($taken)] .= wire(0x82, $payload);
    same(strlen(end($expected)), $server->pendingOutput, 'pendingOutput');
    if (mt_rand(0, 3) === 0) {
        $taken[] = $server->takeOutput();
        $expected[] = '';
    }
}
$taken[] = $server->takeOutput();
var_dump($taken === $expected, $server->pendingOutput, $server->takeOutput());
?>
--EXPECT--
bool(true)
int(0)
string(0) ""
