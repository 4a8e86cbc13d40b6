--TEST--
isset(), empty() and property_exists() see the values, and nothing can be unset
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';

$frame = new WebSocketFrame('0');
foreach (['payload', 'opcode', 'rsv1', 'maskingKey', 'other'] as $name) {
    echo $name, json_encode([isset($frame->$name), empty($frame->$name), property_exists($frame, $name)]), ' ';
    attempt(function () use ($frame, $name) {
        unset($frame->$name);
    });
}
var_dump($frame->other ?? 'default', $frame->other);
?>
--EXPECTF--
payload[true,true,true] Error: Cannot unset property WebSocketFrame::$payload
opcode[true,false,true] Error: Cannot unset property WebSocketFrame::$opcode
rsv1[true,true,true] Error: Cannot unset property WebSocketFrame::$rsv1
maskingKey[false,true,true] Error: Cannot unset property WebSocketFrame::$maskingKey
other[false,true,false] NULL

Warning: Undefined property: WebSocketFrame::$other in %s on line %d
string(7) "default"
NULL
