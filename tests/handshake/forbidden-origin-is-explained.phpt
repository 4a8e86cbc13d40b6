--TEST--
The operator is told how to allow a refused origin, and the peer's text is not sent back
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/handshake.inc';

foreach (['https://other.example', "https://\xff\t<b>"] as $origin) {
    $result = serve(request_head(['Origin' => $origin]));
    echo $result['line'], explode("\r\n\r\n", $result['output'])[1];
}
var_dump(strlen(serve(request_head(['Origin' => str_repeat('x', 1000)]))['error']) < 400);
?>
--EXPECT--
403 Closed The origin is not allowed: "https://other.example". To allow it, list it in new WsFrame\Options(origins: [...])
The origin is not allowed.
403 Closed The origin is not allowed: "https://\xFF\t<b>". To allow it, list it in new WsFrame\Options(origins: [...])
The origin is not allowed.
bool(true)
