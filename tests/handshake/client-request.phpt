--TEST--
A client queues the request of RFC 6455 section 4.1, with a fresh 16-byte key
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Options};

require_once __DIR__ . '/../support/handshake.inc';

$client = Connection::client(
    'wss://server.example/chat?room=1',
    ['chat', 'superchat'],
    ['Origin' => 'https://app.example'],
    new Options(compress: true),
);
echo $client->state->name, "\n", strtr($client->takeOutput(), ["\r\n" => "¶\n"]);
echo strtr(Connection::client('ws://[::1]', [], ['Host' => 'name.example'])->takeOutput(), ["\r\n" => "¶\n"]);

$keys = array_map(fn () => key_of(Connection::client('ws://server.example')->takeOutput()), range(1, 100));
echo count(array_unique($keys)), ' keys of ', strlen(base64_decode($keys[0], true)), " bytes\n";
?>
--EXPECTF--
Connecting
GET /chat?room=1 HTTP/1.1¶
Host: server.example¶
Upgrade: websocket¶
Connection: Upgrade¶
Sec-WebSocket-Key: %s==¶
Sec-WebSocket-Version: 13¶
Sec-WebSocket-Protocol: chat, superchat¶
Sec-WebSocket-Extensions: permessage-deflate; client_no_context_takeover; client_max_window_bits¶
Origin: https://app.example¶
¶
GET / HTTP/1.1¶
Upgrade: websocket¶
Connection: Upgrade¶
Sec-WebSocket-Key: %s==¶
Sec-WebSocket-Version: 13¶
Host: name.example¶
¶
100 keys of 16 bytes
