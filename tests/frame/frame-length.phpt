--TEST--
frameLength() is null until the header is whole, and then the size of the frame
--EXTENSIONS--
wsframe
--FILE--
<?php
require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';

foreach ([0, 125, 126, 65536] as $length) {
    foreach ([null, MASKING_KEY] as $key) {
        $bytes = wire(0x82, str_repeat('x', $length), $key);
        $needed = 0;
        while (WebSocketFrame::frameLength(substr($bytes, 0, $needed)) === null) {
            $needed++;
        }
        echo "$needed bytes tell ", WebSocketFrame::frameLength('skip' . substr($bytes, 0, $needed), 4), "\n";
    }
}
attempt(fn () => WebSocketFrame::frameLength('ab', 2));
attempt(fn () => WebSocketFrame::frameLength('ab', 3));
attempt(fn () => WebSocketFrame::frameLength('ab', -1));
attempt(fn () => WebSocketFrame::frameLength(hex('81 7e 00 01')));
attempt(fn () => WebSocketFrame::frameLength(hex('82 7f ff ff ff ff ff ff ff ff')));
attempt(fn () => WebSocketFrame::frameLength(hex('82 7f 7f ff ff ff ff ff ff ff')));
?>
--EXPECT--
2 bytes tell 2
6 bytes tell 6
2 bytes tell 127
6 bytes tell 131
4 bytes tell 130
8 bytes tell 134
10 bytes tell 65546
14 bytes tell 65550
NULL
ValueError: WebSocketFrame::frameLength(): Argument #2 ($offset) must be between 0 and the length of argument #1 ($bytes)
ValueError: WebSocketFrame::frameLength(): Argument #2 ($offset) must be between 0 and the length of argument #1 ($bytes)
WsFrame\ProtocolException: The payload length is not in its shortest form
WsFrame\ProtocolException: The most significant bit of the payload length is set
WsFrame\ProtocolException: The message exceeds the size limit
