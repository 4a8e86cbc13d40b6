--TEST--
A damaged head never makes a connection throw, and ends the same however it is split
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Options;

require_once __DIR__ . '/../support/handshake.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(6455);
$options = new Options(compress: true);
$fields = [
    'Sec-WebSocket-Protocol' => 'a',
    'Sec-WebSocket-Extensions' => 'permessage-deflate; server_max_window_bits="9"',
];
$statuses = [];
for ($round = 0; $round < 100; $round++) {
    $request = damage(request_head($fields + ['Origin' => 'http://server.example']));
    $statuses[(int) serve($request, $options, eof: true)['line']] = true;

    ob_start();
    answer_client(damage(response_head($fields)), ['a'], $options, eof: true);
    ob_end_clean();
}
var_dump(isset($statuses[101], $statuses[400], $statuses[403], $statuses[426]));
?>
--EXPECT--
bool(true)
