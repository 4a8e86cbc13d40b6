--TEST--
unserialize() of damaged data gives a sound frame or none
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\WsFrameException;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
$frame = new WebSocketFrame("\x03\xe8", WebSocketFrame::OP_PING);
$stored = serialize([$frame, $frame]);
$outcomes = [];
for ($round = 0; $round < 5000; $round++) {
    $data = pick([
        damage($stored),
        substr($stored, 0, mt_rand(0, strlen($stored))),
        preg_replace('/b:0;|N;/', pick(['r:2;', 'R:2;', 'R:1;', 'R:3;', 'R:5;']), $stored, 1),
        str_replace('O:14', 'C:14', $stored),
    ]);
    try {
        $restored = @unserialize($data, ['allowed_classes' => [WebSocketFrame::class]])[0] ?? null;
    } catch (WsFrameException) {
        $restored = 'refused';
    }
    if ($restored instanceof WebSocketFrame) {
        same(true, unserialize(serialize($restored)) == $restored, $data);
        same(true, in_array($restored->opcode, [0, 1, 2, 8, 9, 10], true), $data);
    }
    $outcomes[get_debug_type($restored)] = true;
}
var_dump(isset($outcomes['WebSocketFrame'], $outcomes['null'], $outcomes['string']));

$empty = @unserialize('C:14:"WebSocketFrame":0:{}');
var_dump($empty === false || $empty == new WebSocketFrame());
?>
--EXPECT--
bool(true)
bool(true)
