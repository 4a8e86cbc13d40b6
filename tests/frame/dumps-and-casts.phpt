--TEST--
var_dump(), casts, JSON and foreach show the current properties
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';

$frame = new WebSocketFrame('old');
$before = get_object_vars($frame);
$frame->payload = 'new';
$frame->maskingKey = 'abcd';
var_dump($frame);
echo json_encode($frame), "\n", $before['payload'], "\n";

$expected = json_decode(json_encode($frame), true);
$seen = [];
foreach ($frame as $name => $value) {
    $seen[$name] = $value;
}
same($expected, $seen, 'foreach');
same($expected, (array) $frame, 'The cast');
same($expected, get_object_vars($frame), 'get_object_vars()');
same($expected, get_mangled_object_vars($frame), 'get_mangled_object_vars()');
var_dump(str_contains(print_r($frame, true), '[payload] => new'));
var_dump(str_contains(var_export($frame, true), "'payload' => 'new'"));
attempt(fn () => (string) $frame);
?>
--EXPECTF--
object(WebSocketFrame)#%d (7) {
  ["payload"]=>
  string(3) "new"
  ["opcode"]=>
  int(1)
  ["fin"]=>
  bool(true)
  ["rsv1"]=>
  bool(false)
  ["rsv2"]=>
  bool(false)
  ["rsv3"]=>
  bool(false)
  ["maskingKey"]=>
  string(4) "abcd"
}
{"payload":"new","opcode":1,"fin":true,"rsv1":false,"rsv2":false,"rsv3":false,"maskingKey":"abcd"}
old
bool(true)
bool(true)
Error: Object of class WebSocketFrame could not be converted to string
