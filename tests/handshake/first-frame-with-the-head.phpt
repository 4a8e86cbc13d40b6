--TEST--
A frame in the same read as the head is delivered, but not before accept()
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\Connection;

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/handshake.inc';

$frames = wire(0x81, "one\r\n\r\n") . wire(0x81, 'two');
echo show(serve(request_head() . mask_frames($frames))['line']), "\n";
answer_client(response_head() . wire(0x81, 'one') . wire(0x81, 'two'));

$server = Connection::server();
$server->receive(request_head() . wire(0x89, 'early', MASKING_KEY));
var_dump($server->nextFrame());
$server->nextRequest();
$server->receive(wire(0x81, 'while waiting', MASKING_KEY));
$server->receiveEof();
var_dump($server->nextFrame(), $server->pendingOutput);
$server->accept();
$server->takeOutput();
echo transcript($server), "\n";
?>
--EXPECT--
"101 Open one\x0d\x0a\x0d\x0a two\x0a"
Open one two
NULL
NULL
int(0)
got ping "early", text "while waiting" | sent pong "early" | Closed 1006
