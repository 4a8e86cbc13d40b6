--TEST--
Without a memory_limit, only the size limit applies
--EXTENSIONS--
wsframe
--INI--
memory_limit=-1
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$message = str_repeat('x', 16 << 20);
var_dump(deliver(Connection::upgraded(Role::Client), wire(0x82, $message)) === [$message]);
?>
--EXPECT--
bool(true)
