--TEST--
Without room for a history a connection gets 1009, and without room for a compressor it sends plain
--EXTENSIONS--
wsframe
zlib
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=128M
--FILE--
<?php
use WsFrame\{Options, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';

$message = str_repeat('0123456789', 4000);
$frame = wire(0xc1, zlib_sender()($message));
$outcomes = [];
for ($clients = []; count($clients) < 5000;) {
    $clients[] = $client = deflating(Role::Client);
    $outcomes[deliver($client, $frame) === [$message] ? 'delivered' : transcript($client)] = true;
}
echo implode("\n", array_keys($outcomes)), "\n";
unset($clients);

$options = new Options(contextTakeover: true);
$outcomes = [];
for ($servers = []; count($servers) < 800;) {
    $servers[] = $server = deflating(Role::Server, '', $options);
    $server->sendText($text = substr($message, 0, 200));
    same($text, zlib_receiver()($output = $server->takeOutput()), 'The message');
    $outcomes[bin2hex($output[0])] = true;
}
echo implode(' ', array_keys($outcomes)), "\n";
?>
--EXPECT--
delivered
sent close 1009 | Closed 1009 OutOfMemory
c1 81
