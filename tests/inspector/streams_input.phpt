--TEST--
The inspector reads a stream far larger than its memory, and prints a frame before the input ends
--EXTENSIONS--
wsframe
--FILE--
<?php

require __DIR__ . '/inspect.inc';

$frame = WebSocketFrame::encode(str_repeat('x', 256 << 10));
$tail = fn (string $output): string => implode("\n", array_slice(explode("\n", $output), -3));

echo $tail(inspect(str_repeat($frame, 128), '--preview=1', '-d memory_limit=12M'));
echo $tail(inspect(str_repeat(bin2hex($frame), 64), '--preview=1 --hex', '-d memory_limit=12M'));

echo "-- One message that does not fit\n";
echo inspect(WebSocketFrame::encode(str_repeat('x', 16 << 20)), '', '-d memory_limit=12M');

echo "-- A pipe that stays open\n";
$process = proc_open(inspector('--json'), [['pipe', 'r'], ['pipe', 'w']], $pipes);
fwrite($pipes[0], "\x89\x00");
echo json_decode(fgets($pipes[1]))->opcode, "\n";
fclose($pipes[0]);
echo 'exit ', proc_close($process), "\n";
?>
--EXPECT--
33293558  server  FIN       text            262144  -         "x"...
exit 0
16515702  server  FIN       text            262144  -         "x"...
exit 0
-- One message that does not fit
Violation at offset 0: OutOfMemory (close code 1009): The message does not fit in the memory that is left.
The limit is PHP's memory_limit.
exit 1
-- A pipe that stays open
9
exit 0
