--TEST--
Of connections that hold unfinished heads, those that do not fit get 503 and the rest carry on
--EXTENSIONS--
wsframe
--SKIPIF--
<?php require __DIR__ . '/../support/needs-memory-counts.inc'; ?>
--INI--
memory_limit=128M
--FILE--
<?php
use WsFrame\{Connection, Options, State};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/handshake.inc';
require_once __DIR__ . '/../support/pressure.inc';

foreach ([[3000, 60000, null], [300, 1000000, new Options(maxHandshakeSize: 1 << 20)]] as [$count, $size, $options]) {
    $head = request_head(['Cookie' => str_repeat('c', $size)]);
    $servers = crowd(
        $count,
        fn () => Connection::server($options),
        substr($head, 0, -1),
        16384,
        fn ($server) => same('HTTP/1.1 503 Service Unavailable', strtok($server->takeOutput(), "\r"), 'The refusal'),
    );
    $opened = 0;
    while ($server = array_pop($servers)) {
        $server->receive("\n");
        if ($server->nextRequest()) {
            $server->accept();
            $opened += $server->state === State::Open ? 1 : 0;
        }
    }
    echo json_encode([$opened < $count, $opened * $size > 24 << 20]), "\n";
}
?>
--EXPECT--
[true,true]
[true,true]
