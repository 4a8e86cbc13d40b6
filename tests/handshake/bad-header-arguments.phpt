--TEST--
A malformed or reserved header, or a bad subprotocol, is refused by name
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Connection;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/handshake.inc';

$client = fn ($headers, $subprotocols = []) => Connection::client('ws://server.example', $subprotocols, $headers);
attempt(fn () => $client(['X-Name: value']));
attempt(fn () => $client(['X Name' => 'value']));
attempt(fn () => $client(['X-Name' => "a\x7f"]));
attempt(fn () => $client(['X-Name' => null]));
attempt(fn () => $client(['X-Name' => [['nested']]]));
attempt(fn () => $client(['Host' => ['a.example', 'b.example']]));
attempt(fn () => $client(['Host' => 'a.example/path']));
attempt(fn () => $client(['sec-websocket-key' => 'mine']));
attempt(fn () => requested()->accept(null, ['Sec-WebSocket-Extensions' => 'x']));
attempt(fn () => requested()->reject(400, '', ['Content-Length' => 0]));
attempt(fn () => requested()->reject(426, '', ['Sec-WebSocket-Version' => 13]));
attempt(fn () => $client([], [1]));
attempt(fn () => $client([], ['a', 'a']));
attempt(fn () => $client([], ['a,b']));
attempt(fn () => $client([], ['']));
?>
--EXPECTF--
ValueError: %s($headers) must have header names as its keys
ValueError: %s($headers) must have header names that are HTTP tokens, %s
ValueError: %s($headers) must not have CR, LF, NUL or another control character in the value of "X-Name"
TypeError: %s($headers) must hold strings, integers or lists of them, null given
TypeError: %s($headers) must hold strings, integers or lists of them, array given
ValueError: %s($headers) must give "Host" one value: a host name and an optional port
ValueError: %s($headers) must give "Host" one value: a host name and an optional port
ValueError: %s($headers) must not set "sec-websocket-key", which the handshake itself controls
ValueError: %s($headers) must not set "Sec-WebSocket-Extensions", which the handshake itself controls
ValueError: %s($headers) must not set "Content-Length", which the handshake itself controls
NULL
TypeError: %s($subprotocols) must hold only strings, int given
ValueError: %s($subprotocols) must hold distinct HTTP tokens, %s
ValueError: %s($subprotocols) must hold distinct HTTP tokens, %s
ValueError: %s($subprotocols) must hold distinct HTTP tokens, %s
