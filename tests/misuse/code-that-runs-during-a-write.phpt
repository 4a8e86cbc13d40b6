--TEST--
A __toString() may free the frame or the value that is being assigned
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Role};

require_once __DIR__ . '/../support/report.inc';

final class Meddler
{
    public function __construct(private Closure $meddle)
    {
    }

    public function __toString(): string
    {
        ($this->meddle)();
        return str_repeat('x', 200);
    }
}

$frame = new WebSocketFrame();
$frame->payload = new Meddler(function () {
    $GLOBALS['frame'] = null;
});
var_dump($frame);

$frame = new WebSocketFrame();
attempt(fn () => $frame->payload = new Meddler(fn () => $frame->opcode = WebSocketFrame::OP_PING));
attempt(fn () => $frame->payload = new Meddler(fn () => throw new Exception('No string')));

$frame = new WebSocketFrame();
$value = new Meddler(function () {
    unset($GLOBALS['value'], $GLOBALS['alias']);
});
$alias = &$value;
$result = $frame->payload = $value;
echo show($frame->payload), ', ', get_debug_type($result), "\n";

$server = Connection::upgraded(Role::Server);
var_dump($server->sendText(new Meddler(fn () => $server->close())));
?>
--EXPECT--
NULL
ValueError: The payload of a control frame must not exceed 125 bytes
Exception: No string
200 bytes, string
bool(false)
