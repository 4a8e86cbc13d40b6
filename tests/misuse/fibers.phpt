--TEST--
Fibers can take turns in mid-message, and be dropped there
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Role;

require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';
require_once __DIR__ . '/../support/objects.inc';

mt_srand(1);
$fibers = [];
foreach (range(0, 9) as $index) {
    $fibers[$index] = new Fiber(function (string $text) {
        [$client, $server] = [deflating(Role::Client), deflating(Role::Server)];
        $client->sendText($text);
        foreach (str_split($client->takeOutput(), 100) as $read) {
            Fiber::suspend();
            $delivered = deliver($server, $read);
        }
        return $delivered === [$text];
    });
    $fibers[$index]->start(random_text(20000));
}
for ($turn = 0; $waiting = array_filter($fibers, fn ($fiber) => $fiber->isSuspended()); $turn++) {
    array_map(fn ($fiber) => $fiber->resume(), $waiting);
    if ($turn < 5) {
        unset($fibers[$turn]);
    }
}
echo json_encode(array_map(fn ($fiber) => $fiber->getReturn(), $fibers)), "\n";

$suspendedAtExit = new Fiber(fn (array $objects) => Fiber::suspend());
$suspendedAtExit->start(one_of_each());
?>
--EXPECT--
{"5":true,"6":true,"7":true,"8":true,"9":true}
