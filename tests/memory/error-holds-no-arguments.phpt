--TEST--
Reading the error does not keep the connection, or the bytes that it was given, alive
--EXTENSIONS--
wsframe
--INI--
zend.exception_ignore_args=0
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

function on_data(Connection $connection, string $bytes): void
{
    deliver($connection, $bytes);
    echo $connection->error->getMessage(), "\n";
}

gc_disable();
$client = Connection::upgraded(Role::Client);
on_data($client, hex('83 00'));
$reference = WeakReference::create($client);
unset($client);
var_dump($reference->get() === null);
?>
--EXPECT--
The opcode is reserved
bool(true)
