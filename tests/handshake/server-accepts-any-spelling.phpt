--TEST--
Letter case, lists, repeated headers and spaces all get the same 101, in the usual spelling
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/handshake.inc';

$usual = http_head('HTTP/1.1 101 Switching Protocols', [
    'Upgrade' => 'websocket',
    'Connection' => 'Upgrade',
    'Sec-WebSocket-Accept' => 's3pPLMBiTxaQ9kYGzzhZRbK+xOo=',
]);
$recase = fn ($case) => preg_replace_callback('/^[\w-]+:/m', fn ($name) => $case($name[0]), request_head());
$requests = [
    'Firefox' => request_head(['Connection' => 'keep-alive, Upgrade']),
    'lower-case names' => $recase(strtolower(...)),
    'upper-case names' => $recase(strtoupper(...)),
    'tokens in any case' => request_head(['Upgrade' => 'WebSocket', 'Connection' => 'uPGRADE']),
    'repeated headers' => request_head(['Connection' => ['keep-alive', 'Upgrade'], 'Upgrade' => ['websocket', 'h2c']]),
    'empty elements' => request_head(['Connection' => ', ,Upgrade ,']),
    'spaces round values' => preg_replace('/: (.*)\r/', ": \t \$1 \t\r", request_head()),
    'no space' => str_replace(': ', ':', request_head()),
    'bare line feeds' => str_replace("\r", '', request_head()),
    'an empty line first' => "\r\n" . request_head(),
    'an empty body' => request_head(['Content-Length' => '0']),
    'unknown headers' => request_head(['X-Empty' => '', 'X-Latin-1' => "caf\xe9", 'Hosts' => 'a b']),
    'an absolute target' => request_head([], 'GET https://server.example/chat?a=1 HTTP/1.1'),
    'an IPv6 host' => request_head(['Host' => '[::1]:8080']),
    'a later HTTP/1' => request_head([], 'GET / HTTP/1.2'),
];
foreach ($requests as $name => $request) {
    same($usual, serve($request)['output'], $name);
}
echo count($requests), " requests\n";
?>
--EXPECT--
15 requests
