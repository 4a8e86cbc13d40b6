--TEST--
A client and a server shake hands, exchange messages and close, with and without compression
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Options};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/stream.inc';

foreach ([false, true] as $compress) {
    $options = new Options(compress: $compress);
    $client = Connection::client('ws://server.example/', ['chat'], [], $options);
    $server = Connection::server($options);
    $server->receive($client->takeOutput());
    $server->accept($server->nextRequest()->subprotocols[0]);
    $text = str_repeat('こんにちは', 100);
    $server->sendText($text);

    same([$text], deliver($client, $server->takeOutput()), 'To the client');
    $client->sendText($text);
    echo $client->subprotocol, ', ', $client->pendingOutput < 200 ? 'compressed' : 'plain', "\n";
    same([$text], deliver($server, $client->takeOutput()), 'To the server');

    $client->close(4000, 'done');
    deliver($server, $client->takeOutput());
    deliver($client, $server->takeOutput());
    echo transcript($server), " $server->closeReason, ", transcript($client), "\n";
    var_dump($client->deflate == $server->deflate);
}
?>
--EXPECT--
chat, plain
Closed 4000 done, Closed 4000
bool(true)
chat, compressed
Closed 4000 done, Closed 4000
bool(true)
