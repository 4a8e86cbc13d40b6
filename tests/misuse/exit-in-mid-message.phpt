--TEST--
After exit, connections still work in shutdown functions, destructors and output handlers
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Connection;

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/objects.inc';

function finish(string $where, Connection $connection): string
{
    return "$where: " . deliver($connection, hex('07 00'))[0] . " {$connection->state->name}\n";
}

$objects = one_of_each();
$last = new class (mid_message()) {
    public function __construct(private Connection $connection)
    {
    }

    public function __destruct()
    {
        echo finish('destructor', $this->connection);
    }
};
register_shutdown_function(fn () => print finish('shutdown function', $objects['Connection']));
ob_start(fn ($output) => $output . finish('output handler', mid_message()));
(fn (Connection $held) => exit("exit\n"))(mid_message());
?>
--EXPECT--
exit
shutdown function: Hello Open
destructor: Hello Open
output handler: Hello Open
