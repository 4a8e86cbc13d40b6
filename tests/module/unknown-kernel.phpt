--TEST--
An unknown wsframe.simd gives a warning, and the extension still works
--EXTENSIONS--
wsframe
--INI--
wsframe.simd=abacus
--FILE--
<?php
echo bin2hex(WebSocketFrame::encode('Hello')), "\n";
var_dump(ini_set('wsframe.simd', 'portable'));
?>
--EXPECTF--
%AWarning: wsframe.simd: this build cannot run "abacus" on this CPU; using "auto" in %s
810548656c6c6f
bool(false)
