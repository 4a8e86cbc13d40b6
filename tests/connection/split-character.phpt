--TEST--
A character that is split over frames or reads is delivered whole
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';

$text = 'é€😀';
for ($at = 1; $at < strlen($text); $at++) {
    in_every_way(wire(0x01, substr($text, 0, $at)) . wire(0x8a, "\xff") . wire(0x80, substr($text, $at)));
}
?>
--EXPECT--
got pong "\xff", text "é€😀" | Open
got pong "\xff", text "é€😀" | Open
got pong "\xff", text "é€😀" | Open
got pong "\xff", text "é€😀" | Open
got pong "\xff", text "é€😀" | Open
got pong "\xff", text "é€😀" | Open
got pong "\xff", text "é€😀" | Open
got pong "\xff", text "é€😀" | Open
