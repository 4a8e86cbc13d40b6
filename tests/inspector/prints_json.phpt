--TEST--
With --json the inspector prints one object for each head, frame and violation
--EXTENSIONS--
wsframe
--FILE--
<?php

require __DIR__ . '/inspect.inc';

echo inspect(
    response("Sec-WebSocket-Extensions: permessage-deflate\r\n")
    . hex2bin('c107f248cdc9c90700' . '8202ff00' . '880503e8627965' . '8300'),
    '--json --preview=4',
);
?>
--EXPECT--
{"type":"handshake","offset":0,"from":"server","length":175,"startLine":"HTTP/1.1 101 Switching Protocols","extensions":"permessage-deflate"}
{"type":"frame","offset":175,"from":"server","fin":true,"rsv1":true,"rsv2":false,"rsv3":false,"opcode":1,"length":7,"key":null,"closeCode":null,"size":5,"text":"Hell","hex":"48656c6c","truncated":true}
{"type":"frame","offset":184,"from":"server","fin":true,"rsv1":false,"rsv2":false,"rsv3":false,"opcode":2,"length":2,"key":null,"closeCode":null,"size":2,"text":null,"hex":"ff00","truncated":false}
{"type":"frame","offset":188,"from":"server","fin":true,"rsv1":false,"rsv2":false,"rsv3":false,"opcode":8,"length":5,"key":null,"closeCode":1000,"size":5,"text":"bye","hex":"627965","truncated":false}
{"type":"violation","offset":195,"rule":"ReservedOpcode","closeCode":1002,"message":"The opcode is reserved","hint":null}
exit 1
