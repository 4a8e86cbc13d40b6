--TEST--
Malformed HTTP gets 400 as soon as its line is whole
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/handshake.inc';

$requests = [
    "GET /chat\r\n",
    "GET  /chat HTTP/1.1\r\n",
    "GET /a b HTTP/1.1\r\n",
    "GET /\0 HTTP/1.1\r\n",
    "GET / HTTP/1.1\r\nHost : a\r\n",
    "GET / HTTP/1.1\r\nHost: a\r\n folded\r\n",
    "GET / HTTP/1.1\r\nno colon\r\n",
    "GET / HTTP/1.1\r\n: no name\r\n",
    "GET / HTTP/1.1\r\nX: a\0b\r\n",
    "GET / HTTP/1.1\r\nX: a\rb\r\n",
    hex('16 03 01 02 00 01'),
];
foreach ($requests as $request) {
    echo serve($request)['line'];
}
echo serve("GET / HTTP/1.1\r\nHost: a\r\n")['line'];
echo serve("GET / HTTP/1.1\r\nHost: a\r\n", eof: true)['line'];
echo serve('', eof: true)['line'];
?>
--EXPECT--
400 Closed The first line of the HTTP head is malformed
400 Closed The first line of the HTTP head is malformed
400 Closed The first line of the HTTP head is malformed
400 Closed The first line of the HTTP head is malformed
400 Closed A header line is malformed
400 Closed A header line is malformed
400 Closed A header line is malformed
400 Closed A header line is malformed
400 Closed A header line is malformed
400 Closed A header line is malformed
400 Closed The bytes begin a TLS handshake, where plain HTTP was expected
Connecting
400 Closed The input ended before the HTTP head did
400 Closed The input ended before the HTTP head did
