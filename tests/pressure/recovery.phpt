--TEST--
After a peak, new connections are served, though lasting data is strewn over all of the heap
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=128M
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/handshake.inc';
require_once __DIR__ . '/../support/deflate.inc';

$frame = wire(0x82, str_repeat('x', 30000));
$strings = [];
while (max(memory_get_usage(), memory_get_usage(true)) < 126 << 20) {
    $strings[] = str_repeat($frame[0], 65000);
}
$strings = array_filter(array_reverse($strings), fn ($index) => $index % 15 === 0, ARRAY_FILTER_USE_KEY);
var_dump(memory_get_usage() < 16 << 20);

$server = Connection::server();
$server->receive(request_head());
echo $server->nextRequest()?->target ?? $server->error->getMessage(), "\n";
echo transcript(Connection::upgraded(Role::Client), [$frame, ...str_split($frame, 1460)]), "\n";
echo transcript(deflating(Role::Client), [hex('c1 07 f2 48 cd c9 c9 07 00')]), "\n";
?>
--EXPECT--
bool(true)
/chat
got binary 30000 bytes, binary 30000 bytes | Open
got text "Hello" | Open
