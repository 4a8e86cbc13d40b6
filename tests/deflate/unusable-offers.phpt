--TEST--
An offer that is malformed or cannot be honoured is declined, the next is tried, and the answer is still 101
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Options;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/handshake.inc';

function extensions_for(string|array $offers, bool $compress = true): array
{
    $result = serve(request_head(['Sec-WebSocket-Extensions' => $offers]), new Options(compress: $compress));
    same("101 Open\n", $result['line'], 'The answer');
    preg_match_all('/^Sec-WebSocket-Extensions: *(.*)\r$/mi', $result['output'], $matches);
    return $matches[1];
}

$parameters = [
    'unknown', 'server_max_window_bits', 'server_max_window_bits=7', 'server_max_window_bits=16',
    'client_max_window_bits=08', 'client_max_window_bits=', 'client_max_window_bits=""', 'client_max_window_bits=9 9',
    'server_no_context_takeover=1', 'client_no_context_takeover; client_no_context_takeover',
    'client_max_window_bits; client_max_window_bits=9', '', '="a\\",b"',
];
$offers = ['x-webkit-deflate-frame', 'permessage-deflate2', '=', ''];
array_push($offers, ...array_map(fn ($parameter) => "permessage-deflate; $parameter", $parameters));

$next = 'permessage-deflate; server_no_context_takeover; server_max_window_bits=11';
foreach ($offers as $offer) {
    same([], extensions_for($offer), "$offer alone");
    same([$next], extensions_for("$offer, $next"), "$offer in a list");
    same([$next], extensions_for([$offer, $next, 'permessage-deflate']), "$offer in its own header");
}
same([], extensions_for($next, compress: false), 'With compression off');
echo count($offers), " offers\n";
?>
--EXPECT--
17 offers
