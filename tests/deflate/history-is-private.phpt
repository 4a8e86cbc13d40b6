--TEST--
No connection can refer to another's history, nor to its own when it agreed to keep none
--EXTENSIONS--
wsframe
zlib
--FILE--
<?php
use WsFrame\{Options, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/deflate.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(1);
foreach ([100, 8000] as $size) {
    // The second message is made of matches into the first, and long enough for either inflater.
    $compress = zlib_sender();
    $secret = random_payload($size);
    $first = wire(0xc2, $compress($secret));
    $second = wire(0xc2, $compress($secret . random_payload($size)));

    $owner = deflating(Role::Client);
    deliver($owner, $first);
    echo transcript(deflating(Role::Client), [$second]), "\n";
    same($secret, substr(deliver($owner, $second)[0], 0, $size), 'The owner');
    echo transcript(deflating(Role::Client), str_split($second, 7)), "\n";

    $forgetful = deflating(Role::Client, '; server_no_context_takeover');
    deliver($forgetful, $first);
    echo transcript($forgetful, [$second]), "\n";
}

echo "Nor does what is sent depend on what others were sent:\n";
$text = random_text(3000);
foreach ([null, new Options(contextTakeover: true)] as $options) {
    deflating(Role::Server, '', $options)->sendText($text);
    $server = deflating(Role::Server, '', $options);
    $server->sendText($text);
    var_dump(zlib_receiver()($server->takeOutput()) === $text);
}
?>
--EXPECT--
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 CorruptDeflate
sent close 1007 | Closed 1007 CorruptDeflate
Nor does what is sent depend on what others were sent:
bool(true)
bool(true)
