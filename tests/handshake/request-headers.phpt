--TEST--
A request's headers can be read in any letter case, and repeated ones are joined
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Connection;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/handshake.inc';

$server = Connection::server();
$server->receive(request_head(
    ['Cookie' => ['a=1', 'b=2'], 'X-List' => 'one', 'x-list' => " two\t", 'X-Empty' => '', '123' => 'digits'],
    'GET /a%20b?c=d&e HTTP/1.1',
));
$request = $server->nextRequest();
unset($server);

echo $request->target, "\n";
foreach (['COOKIE', 'x-LIST', 'X-Empty', '123', 'X-Absent', 'X-Lis', ''] as $name) {
    attempt(fn () => $request->getHeader($name));
}
echo json_encode($request->getHeaders()), "\n", json_encode($request->subprotocols), "\n";
?>
--EXPECT--
/a%20b?c=d&e
"a=1; b=2"
"one, two"
""
"digits"
NULL
NULL
NULL
{"host":["server.example"],"upgrade":["websocket"],"connection":["Upgrade"],"sec-websocket-key":["dGhlIHNhbXBsZSBub25jZQ=="],"sec-websocket-version":["13"],"cookie":["a=1","b=2"],"x-list":["one","two"],"x-empty":[""],"123":["digits"]}
[]
