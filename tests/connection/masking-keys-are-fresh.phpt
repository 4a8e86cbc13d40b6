--TEST--
A client masks every frame with a new key, whose bits all vary
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/wire.inc';

$client = Connection::upgraded(Role::Client);
$frame = new WebSocketFrame('same');
$bytes = '';
for ($round = 0; $round < 500; $round++) {
    $client->send($frame);
    $bytes .= $client->takeOutput() . WebSocketFrame::encode('same', masked: true);
}
$frames = split_frames($bytes);
$keys = array_column($frames, 2);
var_dump(array_unique(array_column($frames, 1)) === ['same']);
// Two of 1,000 random keys are equal about once in 8,600 runs.
var_dump(count(array_unique($keys)) > 995);
echo bin2hex(array_reduce($keys, fn ($all, $key) => $all | $key, "\0\0\0\0")), "\n";
echo bin2hex(array_reduce($keys, fn ($all, $key) => $all & $key, "\xff\xff\xff\xff")), "\n";
?>
--EXPECT--
bool(true)
bool(true)
ffffffff
00000000
