--TEST--
The inspector follows both directions at once, unless a lone head or --from names the sender
--EXTENSIONS--
wsframe
--FILE--
<?php

require __DIR__ . '/inspect.inc';

$client = fn (string $start, string $text): string => hex2bin($start . '00000000') . $text;

echo "-- Fragments of the two directions may interleave\n";
echo rows(request() . response() . $client('0181', 'a') . "\x01\x01x" . $client('8081', 'b') . "\x80\x01y");
echo "-- A lone request\n", rows(request() . $client('8181', 'a') . "\x81\x00");
echo "-- A lone response\n", rows(response() . "\x81\x00" . $client('8181', 'a'));
echo "-- --from\n", rows("\x81\x00", '--from=client'), rows($client('8181', 'a'), '--from server');
?>
--EXPECT--
-- Fragments of the two directions may interleave
       0  client  -         handshake          154  -         "GET /chat HTTP/1.1"
     154  server  -         handshake          129  -         "HTTP/1.1 101 Switching Protocols"
     283  client  -         text                 1  00000000  "a"
     290  server  -         text                 1  -         "x"
     293  client  FIN       continuation         1  00000000  "b"
     300  server  FIN       continuation         1  -         "y"
exit 0
-- A lone request
       0  client  -         handshake          154  -         "GET /chat HTTP/1.1"
     154  client  FIN       text                 1  00000000  "a"
Violation at offset 161: UnmaskedFrame (close code 1002): A frame from a client must be masked.
exit 1
-- A lone response
       0  server  -         handshake          129  -         "HTTP/1.1 101 Switching Protocols"
     129  server  FIN       text                 0  -         ""
Violation at offset 131: MaskedFrame (close code 1002): A frame from a server must not be masked.
exit 1
-- --from
Violation at offset 0: UnmaskedFrame (close code 1002): A frame from a client must be masked.
exit 1
Violation at offset 0: MaskedFrame (close code 1002): A frame from a server must not be masked.
exit 1
