--TEST--
Unmasking never writes into the caller's string
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$bytes = wire(0x82, str_repeat('payload ', 100), MASKING_KEY);
$digest = md5($bytes);
WebSocketFrame::parseFromString($bytes);
deliver(Connection::upgraded(Role::Server), $bytes);
var_dump(md5($bytes) === $digest);
?>
--EXPECT--
bool(true)
