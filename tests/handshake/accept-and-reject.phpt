--TEST--
accept() and reject() send the caller's headers, and reject() need not wait for a request
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Connection;

require_once __DIR__ . '/../support/handshake.inc';

$server = requested();
$server->accept(headers: ['Set-Cookie' => ['a=1', 'b=2'], 'X-Worker' => 7]);
echo strtr($server->takeOutput(), ["\r\n" => "¶\n"]);

$server = requested();
$server->reject(401, "Log in\n", ['WWW-Authenticate' => 'Bearer']);
echo strtr($server->takeOutput(), ["\r\n" => "¶\n"]);
echo json_encode([$server->state->name, $server->closeCode, $server->error, $server->sendText('late')]), "\n";

$server = Connection::server();
$server->reject(599, "{}\n", ['content-type' => 'application/json']);
echo strtr($server->takeOutput(), ["\r\n" => "¶\n"]);
$server->receive(request_head());
var_dump($server->nextRequest());
?>
--EXPECT--
HTTP/1.1 101 Switching Protocols¶
Upgrade: websocket¶
Connection: Upgrade¶
Sec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=¶
Set-Cookie: a=1¶
Set-Cookie: b=2¶
X-Worker: 7¶
¶
HTTP/1.1 401 Unauthorized¶
WWW-Authenticate: Bearer¶
Content-Type: text/plain; charset=utf-8¶
Connection: close¶
Content-Length: 7¶
¶
Log in
["Closed",1006,null,false]
HTTP/1.1 599 ¶
content-type: application/json¶
Connection: close¶
Content-Length: 3¶
¶
{}
NULL
