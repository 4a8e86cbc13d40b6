--TEST--
Malformed stored data throws, and never leaves a frame that no write could make
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\WsFrameException;

$good = (new WebSocketFrame('ping', WebSocketFrame::OP_PING))->__serialize();
$bad = [[], array_values($good), $good + ['extra' => 1]];
foreach ($good as $name => $value) {
    $bad[] = array_diff_key($good, [$name => 0]);
    $bad[] = array_diff_key($good, [$name => 0]) + ['renamed' => $value];
    $bad[] = [$name => []] + $good;
    $bad[] = [$name => 1.0] + $good;
}
$values = [['format', 2], ['format', '1'], ['opcode', 3], ['opcode', '9'], ['fin', false], ['maskingKey', 'abc'],
    ['payload', str_repeat('x', 126)], ['payload', null]];
foreach ($values as [$name, $value]) {
    $bad[] = [$name => $value] + $good;
}

$frame = new WebSocketFrame('kept');
$messages = [];
foreach ($bad as $data) {
    $stored = 'O:14:"WebSocketFrame"' . substr(serialize($data), 1);
    foreach ([fn () => unserialize($stored), fn () => $frame->__unserialize($data)] as $restore) {
        try {
            $restore();
            $messages[] = "Accepted: $stored";
        } catch (WsFrameException $error) {
            $messages[] = $error->getMessage();
        }
    }
}
print_r(array_count_values($messages));
echo bin2hex($frame->serializeToString()), "\n";
?>
--EXPECT--
Array
(
    [Invalid serialization data for WebSocketFrame] => 86
)
81046b657074
