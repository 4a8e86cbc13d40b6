--TEST--
A 426 names version 13, a 405 names GET, and a browser's plain GET is told what this is
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Connection;

require_once __DIR__ . '/../support/handshake.inc';

$requests = [
    request_head(['Sec-WebSocket-Version' => '8']),
    request_head([], 'DELETE /chat HTTP/1.1'),
    http_head('GET /<script> HTTP/1.1', ['Host' => 'server.example', 'Connection' => 'keep-alive']),
];
foreach ($requests as $request) {
    echo strtr(serve($request)['output'], ["\r\n" => "¶\n"]);
}

$server = Connection::server();
$server->receive($requests[0]);
var_dump($server->nextRequest(), $server->error::class, $server->error->getCode(), $server->closeCode);
?>
--EXPECT--
HTTP/1.1 426 Upgrade Required¶
Upgrade: websocket¶
Connection: Upgrade¶
Sec-WebSocket-Version: 13¶
Content-Type: text/plain; charset=utf-8¶
Connection: close¶
Content-Length: 40¶
¶
Only WebSocket version 13 is supported.
HTTP/1.1 405 Method Not Allowed¶
Allow: GET¶
Content-Type: text/plain; charset=utf-8¶
Connection: close¶
Content-Length: 47¶
¶
A WebSocket handshake must use the GET method.
HTTP/1.1 426 Upgrade Required¶
Upgrade: websocket¶
Connection: Upgrade¶
Sec-WebSocket-Version: 13¶
Content-Type: text/plain; charset=utf-8¶
Connection: close¶
Content-Length: 79¶
¶
This is a WebSocket endpoint: the request needs the header Upgrade: websocket.
NULL
string(26) "WsFrame\HandshakeException"
int(426)
int(1006)
