--TEST--
The inspector takes hex in the forms that people paste, wherever a read ends
--EXTENSIONS--
wsframe
--FILE--
<?php

require __DIR__ . '/inspect.inc';

$expected = inspect("\x81\x05Hello", '');
$forms = [
    '810548656c6c6f', "81 05 48 65 6C 6C 6F\n", '81:05:48:65:6c:6c:6f', "8105\r\n4865\r\n\r\n\t6c6c6f\r\n",
    '0x810548656c6c6f', '{ 0x81, 0x5, 0X48, 0x65,0x6c,0x6c,0x6F };', '"\x81\x05\x48\x65\x6c\x6c\x6f"',
    '81-05-48-65-6C-6C-6F', "\u{feff}81\u{a0}05 48656c6c6f", "['81', '05', '48', '65', '6c', '6c', '6f']",
];
foreach ($forms as $hex) {
    echo inspect($hex, '--hex') === $expected ? '.' : "\nMisread: $hex\n";
}
// The input is read 8,192 bytes at a time.
$hex = "0x81,0x5\u{a0}0x48\\x656c6c6f";
for ($cut = 1; $cut < strlen($hex); $cut++) {
    echo inspect(str_repeat(' ', 8192 - $cut) . $hex, '--hex') === $expected ? '.' : "\nMisread when cut at $cut\n";
}
echo "\n", $expected;
?>
--EXPECT--
.................................
  offset  from    flags     opcode          length  key       payload
       0  server  FIN       text                 5  -         "Hello"
exit 0
