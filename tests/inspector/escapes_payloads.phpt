--TEST--
The inspector shows visible characters, and escapes all that could steer a terminal
--EXTENSIONS--
wsframe
--FILE--
<?php

require __DIR__ . '/inspect.inc';

$texts = ["\e[2J\e]0;title\x07", "a\r\n\t\"\\\0\x7f", "\u{9b}1m \u{202e}abc \u{200b}\u{2028}", 'héllo 日本語 नमस्ते 😀'];
foreach ($texts as $text) {
    echo rows(WebSocketFrame::encode($text));
}
echo rows("\x82\x06\xff\x9b\xc0\xaf\xe3\x81");
echo "-- A preview ends between characters\n", rows(WebSocketFrame::encode('日本語'), '--preview=7');
echo "-- A handshake\n", rows("GET /\e[2J HTTP/1.1\r\nSec-WebSocket-Extensions: \e[1m\r\n\r\n");
echo "-- JSON\n", preg_match('/[^ -~\n]/', inspect(WebSocketFrame::encode(implode($texts)), '--json')), "\n";
?>
--EXPECT--
       0  server  FIN       text                14  -         "\x1b[2J\x1b]0;title\x07"
exit 0
       0  server  FIN       text                 8  -         "a\r\n\t\"\\\x00\x7f"
exit 0
       0  server  FIN       text                18  -         "\xc2\x9b1m \xe2\x80\xaeabc \xe2\x80\x8b\xe2\x80\xa8"
exit 0
       0  server  FIN       text                40  -         "héllo 日本語 नमस्ते 😀"
exit 0
       0  server  FIN       binary               6  -         "\xff\x9b\xc0\xaf\xe3\x81"
exit 0
-- A preview ends between characters
       0  server  FIN       text                 9  -         "日本"...
exit 0
-- A handshake
       0  client  -         handshake           54  -         "GET /\x1b[2J HTTP/1.1" "\x1b[1m"
exit 0
-- JSON
0
