--TEST--
negotiate() answers the first usable offer as RFC 7692 section 7.1 allows
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Deflate, Options};

$offers = [
    'permessage-deflate',
    'permessage-deflate; client_max_window_bits',
    'permessage-deflate; client_max_window_bits=9; server_max_window_bits=8',
    'permessage-deflate; client_no_context_takeover; client_max_window_bits',
    'permessage-deflate;server_no_context_takeover ; server_max_window_bits = "1\\5"',
    'x-other; note="a, permessage-deflate;", , permessage-deflate; server_max_window_bits=10, permessage-deflate',
];
foreach ($offers as $offer) {
    echo Deflate::negotiate($offer, new Options(contextTakeover: true))->toHeader(), "\n";
}
echo "By default the server keeps no context:\n", Deflate::negotiate('permessage-deflate')->toHeader(), "\n";
var_dump(Deflate::negotiate(''), Deflate::negotiate('x-webkit-deflate-frame'));
?>
--EXPECT--
permessage-deflate
permessage-deflate; client_max_window_bits=12
permessage-deflate; server_max_window_bits=8; client_max_window_bits=9
permessage-deflate; client_no_context_takeover; client_max_window_bits=15
permessage-deflate; server_no_context_takeover; server_max_window_bits=15
permessage-deflate; server_max_window_bits=10
By default the server keeps no context:
permessage-deflate; server_no_context_takeover
NULL
NULL
