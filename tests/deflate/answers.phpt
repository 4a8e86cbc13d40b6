--TEST--
fromHeader() and a client take one valid answer, and nothing else
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Deflate, HandshakeException, Options, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/handshake.inc';

$header = 'permessage-deflate; client_no_context_takeover; server_max_window_bits=10';
$deflate = Deflate::fromHeader($header);
echo json_encode($deflate), "\n", json_encode(Deflate::fromHeader('permessage-deflate')), "\n";
var_dump($deflate->toHeader() === $header, $deflate == Connection::upgraded(Role::Client, null, $deflate)->deflate);
var_dump($deflate == Deflate::fromHeader('permessage-deflate'), $deflate == new stdClass());

$options = new Options(compress: true);
$hello = hex('c1 07 f2 48 cd c9 c9 07 00');
answer_client(response_head(['Sec-WebSocket-Extensions' => $header]) . $hello, [], $options);
answer_client(response_head(), [], $options);

$answers = [
    'x-webkit-deflate-frame',
    'permessage-deflate, permessage-deflate',
    'permessage-deflate; unknown',
    'permessage-deflate; client_max_window_bits',
    'permessage-deflate; server_max_window_bits=16',
    'permessage-deflate; server_no_context_takeover; server_no_context_takeover',
];
foreach ($answers as $answer) {
    answer_client(response_head(['Sec-WebSocket-Extensions' => $answer]), [], $options);
    try {
        Deflate::fromHeader($answer);
        echo "Accepted $answer\n";
    } catch (HandshakeException) {
    }
}
attempt(fn () => Deflate::fromHeader(''));
?>
--EXPECTF--
{"serverNoContextTakeover":false,"clientNoContextTakeover":true,"serverMaxWindowBits":10,"clientMaxWindowBits":15}
{"serverNoContextTakeover":false,"clientNoContextTakeover":false,"serverMaxWindowBits":15,"clientMaxWindowBits":15}
bool(true)
bool(true)
bool(false)
bool(false)
Open permessage-deflate; client_no_context_takeover; server_max_window_bits=10 Hello
Open
Closed (101) The server chose an extension, or parameters, that were not offered
Closed (101) The server chose an extension, or parameters, that were not offered
Closed (101) The server chose an extension, or parameters, that were not offered
Closed (101) The server chose an extension, or parameters, that were not offered
Closed (101) The server chose an extension, or parameters, that were not offered
Closed (101) The server chose an extension, or parameters, that were not offered
WsFrame\HandshakeException: The header must name permessage-deflate alone, %s
