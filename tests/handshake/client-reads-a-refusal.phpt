--TEST--
After a 401 or a redirect a client is Closed, and the status and headers can be read
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/handshake.inc';

$refusal = http_head('HTTP/1.1 401 Unauthorized', ['WWW-Authenticate' => ['Basic', 'Bearer'], 'Content-Length' => 2]);
$response = answer_client($refusal . 'no')->response;
echo $response->status, ' ', $response->getHeader('www-authenticate'), "\n", json_encode($response->getHeaders()), "\n";

$response = answer_client(http_head('HTTP/1.0 302 Found', ['Location' => 'wss://other.example/']), eof: true)->response;
echo $response->status, ' ', $response->getHeader('Location'), "\n";
?>
--EXPECT--
Closed (401) The server did not switch protocols: it answered with status 401
401 Basic, Bearer
{"www-authenticate":["Basic","Bearer"],"content-length":["2"]}
Closed (302) The server did not switch protocols: it answered with status 302
302 wss://other.example/
