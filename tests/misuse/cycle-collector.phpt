--TEST--
A connection that its own error refers to is collected, and live objects survive a collection
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/objects.inc';

$client = Connection::upgraded(Role::Client);
deliver($client, hex('83 00'));
$error = $client->error;
@$error->owner = $client;
get_object_vars($client);
$reference = WeakReference::create($client);
unset($client, $error);
var_dump($reference->get() !== null);
gc_collect_cycles();
var_dump($reference->get());

$holder = (object) one_of_each();
$holder->self = $holder;
array_map(get_object_vars(...), (array) $holder);
$connection = $holder->Connection;
$reference = WeakReference::create($holder->WebSocketFrame);
unset($holder);
gc_collect_cycles();
var_dump($reference->get(), deliver($connection, hex('07 00'))[0]);
?>
--EXPECT--
bool(true)
NULL
NULL
string(5) "Hello"
