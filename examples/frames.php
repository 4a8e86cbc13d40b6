<?php

// A tour without a socket: builds frames, parses one, and reads a stream that is fragmented, masked and split.
//
//     php examples/frames.php

declare(strict_types=1);

use WsFrame\Connection;
use WsFrame\Role;

function hex(string $bytes): string
{
    return implode(' ', str_split(bin2hex($bytes), 2));
}

function describe(WebSocketFrame $frame): string
{
    return match ($frame->opcode) {
        WebSocketFrame::OP_TEXT => "text \"$frame->payload\"",
        WebSocketFrame::OP_PING => "ping \"$frame->payload\"",
        WebSocketFrame::OP_CLOSE => "close {$frame->getCloseCode()} \"{$frame->getCloseReason()}\"",
        default => "opcode $frame->opcode: " . hex($frame->payload),
    };
}

echo "Building frames\n";
$masked = WebSocketFrame::encode('Hello', masked: true);
echo '  text     ', hex(WebSocketFrame::encode('Hello')), "\n";
echo '  masked   ', hex($masked), "\n";
echo '  close    ', hex(WebSocketFrame::close(1001, 'bye')->serializeToString()), "\n";

echo "\nParsing the masked one\n";
$frame = WebSocketFrame::parseFromString($masked);
echo '  ', describe($frame), ', masking key ', hex((string) $frame->maskingKey), "\n";

echo "\nA client sends a message in two fragments, cut inside a character, with a Ping between them\n";
$text = 'Grüße 🌍';
$client = Connection::upgraded(Role::Client);
$client->send(new WebSocketFrame(substr($text, 0, -2), fin: false));
$client->ping('hi');
$client->send(new WebSocketFrame(substr($text, -2), WebSocketFrame::OP_CONTINUATION));
$client->close(1000, 'done');

$server = Connection::upgraded(Role::Server);
foreach (str_split($client->takeOutput(), 10) as $bytes) {
    echo '  read     ', hex($bytes), "\n";
    $server->receive($bytes);
    while ($frame = $server->nextFrame()) {
        echo '    found  ', describe($frame), "\n";
    }
}
echo '  reply    ', hex($server->takeOutput()), " (Pong and Close)\n";

echo "\nA client sends text that is not UTF-8\n";
$server = Connection::upgraded(Role::Server);
$server->receive("\x81\x81\x00\x00\x00\x00\xff");
$server->nextFrame();
echo "  {$server->state->name} with $server->closeCode: {$server->error?->getMessage()}\n";
