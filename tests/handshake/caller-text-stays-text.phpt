--TEST--
CR, LF or NUL anywhere in a caller's header, subprotocol or URL is a ValueError, and queues nothing
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Connection;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/handshake.inc';

$server = requested(['Sec-WebSocket-Protocol' => 'chat']);
$url = 'ws://server.example:81/path?query';
$places = [
    [$url, fn ($text) => Connection::client($text)],
    ['chat', fn ($text) => Connection::client($url, [$text])],
    ['chat', fn ($text) => $server->accept($text)],
];
$takesHeaders = [
    fn ($headers) => Connection::client($url, [], $headers),
    fn ($headers) => $server->accept(null, $headers),
    fn ($headers) => $server->reject(400, '', $headers),
];
foreach ($takesHeaders as $call) {
    $places[] = ['Name', fn ($text) => $call([$text => 'value'])];
    $places[] = ['value', fn ($text) => $call(['Name' => $text])];
    $places[] = ['value', fn ($text) => $call(['Name' => ['first', $text]])];
}

$refused = 0;
foreach ($places as [$valid, $call]) {
    foreach (["\r", "\n", "\0", "\r\nX: y"] as $break) {
        for ($at = 0; $at <= strlen($valid); $at++) {
            $text = substr_replace($valid, $break, $at, 0);
            try {
                $call($text);
                echo 'Accepted ', show($text), "\n";
            } catch (ValueError) {
                $refused++;
            }
        }
    }
}
echo "$refused refused, {$server->state->name}, $server->pendingOutput bytes queued\n";
?>
--EXPECT--
380 refused, Connecting, 0 bytes queued
