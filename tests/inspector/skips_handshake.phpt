--TEST--
The inspector skips a handshake, even a redacted one, and stops at one that did not succeed
--EXTENSIONS--
wsframe
--FILE--
<?php

require __DIR__ . '/inspect.inc';

echo "-- Redacted, with bare line feeds\n", rows("GET / HTTP/1.1\nCookie: [removed]\n\n\x81\x80abcd");
echo "-- An interim response\n", rows("HTTP/1.1 103 Early Hints\r\n\r\n" . response() . "\x81\x00");
echo "-- Refused\n", rows(request() . "HTTP/1.1 403 Forbidden\r\nContent-Length: 2\r\n\r\nno");
echo "-- Cut short\n", rows(substr(request(), 0, -2));
echo "-- Another extension\n", rows(response("Sec-WebSocket-Extensions: x-webkit-deflate-frame\r\n") . "\x81\x00");
?>
--EXPECT--
-- Redacted, with bare line feeds
       0  client  -         handshake           34  -         "GET / HTTP/1.1"
      34  client  FIN       text                 0  61626364  ""
exit 0
-- An interim response
       0  server  -         handshake           28  -         "HTTP/1.1 103 Early Hints"
      28  server  -         handshake          129  -         "HTTP/1.1 101 Switching Protocols"
     157  server  FIN       text                 0  -         ""
exit 0
-- Refused
       0  client  -         handshake          154  -         "GET /chat HTTP/1.1"
     154  server  -         handshake           45  -         "HTTP/1.1 403 Forbidden"
Violation at offset 154: RefusedHandshake: The server did not answer with status 101.
exit 1
-- Cut short
Violation at offset 0: UnfinishedHandshake: No empty line ends the HTTP head.
exit 1
-- Another extension
       0  server  -         handshake          179  -         "HTTP/1.1 101 Switching Protocols" "x-webkit-deflate-frame"
Violation at offset 0: UnusableExtensions: The header must name permessage-deflate alone, with known parameters, each once and with a valid value.
exit 1
