--TEST--
Random streams give the messages put in, and whole or damaged they end the same at any split
--EXTENSIONS--
wsframe
--FILE--
<?php
use WsFrame\{Connection, Options, Role};

require_once __DIR__ . '/../support/report.inc';
require_once __DIR__ . '/../support/wire.inc';
require_once __DIR__ . '/../support/stream.inc';
require_once __DIR__ . '/../support/random.inc';

mt_srand(6455);
for ($round = 0; $round < 120; $round++) {
    $stream = '';
    $messages = [];
    for ($count = mt_rand(1, 3); $count > 0; $count--) {
        $size = pick([0, 1, 5, 30, 126]);
        [$opcode, $payload] = pick([[1, random_text($size)], [2, random_payload($size)]]);
        foreach (random_fragments($opcode, $payload, 3) as $fragment) {
            $stream .= $fragment . pick(['', '', wire(0x89, 'ping')]);
        }
        $messages[] = $payload;
    }
    $delivered = deliver(Connection::upgraded(Role::Client), $stream);
    same($messages, array_values(array_diff($delivered, ['ping'])), "Round $round");

    $stream .= pick(['', wire(0x88, "\x03\xe8bye")]);
    $stream = pick([$stream, damage($stream)]);
    $options = new Options(pick([100, 1000]), autoReply: pick([true, false]), reassemble: pick([true, false]));
    $expected = transcript(Connection::upgraded(Role::Client, $options), [$stream, null]);
    foreach (splits($stream) as $how => $reads) {
        same($expected, transcript(Connection::upgraded(Role::Client, $options), [...$reads, null]), "$round, $how");
    }

    // The caller may also let reads pile up.
    $client = Connection::upgraded(Role::Client, $options);
    array_map($client->receive(...), random_pieces($stream, 10));
    $client->receiveEof();
    same($expected, transcript($client), "$round, piled up");
}
echo "$round streams\n";
?>
--EXPECT--
120 streams
