--TEST--
The enums have their cases, and every exception is a WsFrameException
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{HandshakeException, ProtocolException, Role, State, Violation};

require_once __DIR__ . '/../support/report.inc';

foreach ([Role::cases(), State::cases(), ...array_chunk(Violation::cases(), 5)] as $cases) {
    echo implode(' ', array_column($cases, 'name')), "\n";
}
echo implode(' ', class_parents(ProtocolException::class)), "\n";
echo implode(' ', class_parents(HandshakeException::class)), "\n";
try {
    WebSocketFrame::parseFromString("\x83\x00");
} catch (ProtocolException $error) {
    var_dump($error->violation === Violation::ReservedOpcode, $error->getFile() === __FILE__);
    attempt(fn () => $error->violation = Violation::InvalidUtf8);
    var_dump(unserialize(serialize($error))->violation);
}
?>
--EXPECT--
Server Client
Connecting Open Closing Closed
ReservedBits ReservedOpcode UnmaskedFrame MaskedFrame NonMinimalLength
InvalidLength FragmentedControlFrame ControlFrameTooBig UnexpectedContinuation ExpectedContinuation
InvalidClosePayload InvalidCloseCode InvalidUtf8 CorruptDeflate MessageTooBig
OutOfMemory IncompleteFrame TrailingBytes UnexpectedEof
WsFrame\WsFrameException Exception
WsFrame\WsFrameException Exception
bool(true)
bool(true)
Error: Cannot modify readonly property WsFrame\ProtocolException::$violation
enum(WsFrame\Violation::ReservedOpcode)
