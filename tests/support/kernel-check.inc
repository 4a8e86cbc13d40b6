<?php

// A program that holds the kernel in use to PHP's XOR and to PCRE's UTF-8 check.

use WsFrame\{Connection, Role};

require_once __DIR__ . '/random.inc';
require_once __DIR__ . '/stream.inc';

mt_srand(3629);
foreach ([...range(0, 300), 1023, 1024, 1025, 4099, 70001] as $size) {
    $ascii = str_repeat('a', $size);
    $texts = [$ascii, random_text($size), random_payload($size)];
    if ($size > 0) {
        array_push($texts, damage($ascii), damage($texts[1]), damage($texts[1]), substr($ascii, 1) . "\xc3");
    }
    foreach ($texts as $text) {
        $key = random_payload(4);
        $valid = preg_match('//u', "$text.") === 1;
        $frame = WebSocketFrame::parseFromString(wire(0x82, $text, $key));
        same($text, $frame->payload, 'Unmasking');
        same(wire(0x82, $text, $key), $frame->serializeToString(), 'Masking');

        $bytes = wire(0x81, $text, $key);
        $frame->opcode = WebSocketFrame::OP_TEXT;
        try {
            $written = $frame->serializeToString();
        } catch (ValueError) {
            $written = null;
        }
        same($valid ? $bytes : null, $written, 'Writing ' . bin2hex($text));

        foreach ([[$bytes], random_pieces($bytes, 4)] as $reads) {
            $server = Connection::upgraded(Role::Server);
            $delivered = array_merge(...array_map(fn ($read) => deliver($server, $read), $reads));
            same($valid ? [$text] : [], $delivered, 'Reading ' . bin2hex($text));
        }
    }
}
(new ReflectionExtension('wsframe'))->info();
