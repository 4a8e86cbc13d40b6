<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Tests;

use PHPUnit\Framework\Attributes\TestWith;
use PHPUnit\Framework\TestCase;
use ValueError;
use WebSocketFrame;
use WsFrame\Adapter\Internal\Outgoing;
use WsFrame\Connection;
use WsFrame\Deflate;
use WsFrame\Role;

final class OutgoingTest extends TestCase
{
    #[TestWith([null])]
    #[TestWith(['permessage-deflate'])]
    public function testOneStringSentToManyConnectionsIsFramedOnce(?string $offer): void
    {
        $text = bin2hex(random_bytes(1 << 19));
        $queued = [];
        $before = memory_get_usage();
        for ($count = 0; $count < 50; $count++) {
            $connection = Connection::upgraded(Role::Server, deflate: $offer ? Deflate::negotiate($offer) : null);
            Outgoing::send($connection, $text, WebSocketFrame::OP_TEXT);
            $queued[] = $connection->takeOutput();
        }
        // Fifty outputs of at least half a megabyte fit in this only if they are one string.
        self::assertLessThan(5 << 20, memory_get_usage() - $before);
        self::assertGreaterThan(1 << 19, min(array_map(strlen(...), $queued)));
    }

    public function testTheSameBytesUnderAnotherOpcodeAreFramedAnew(): void
    {
        $connection = Connection::upgraded(Role::Server);
        foreach ([WebSocketFrame::OP_TEXT, WebSocketFrame::OP_BINARY, WebSocketFrame::OP_PING] as $opcode) {
            Outgoing::send($connection, 'a', $opcode);
        }
        self::assertSame("\x81\x01a\x82\x01a\x89\x01a", $connection->takeOutput());
    }

    public function testAMessageInsideAFragmentedOneIsStillAMistake(): void
    {
        $connection = Connection::upgraded(Role::Server);
        Outgoing::send($connection, 'a', WebSocketFrame::OP_TEXT, fin: false);
        $this->expectException(ValueError::class);
        Outgoing::send($connection, 'b', WebSocketFrame::OP_TEXT);
    }

    #[TestWith(["\x03\xe8bye", "\x03\xe8bye"], 'valid')]
    #[TestWith(['', ''], 'no code')]
    #[TestWith(["\x03", ''], 'half a code')]
    #[TestWith(["\x03\xeelost", ''], 'code 1006')]
    #[TestWith(["\x03\xe8\xff", "\x03\xe8"], 'a reason that is not UTF-8')]
    public function testACloseFrameKeepsWhatMayBeSent(string $payload, string $sent): void
    {
        $connection = Connection::upgraded(Role::Server);
        Outgoing::send($connection, $payload, WebSocketFrame::OP_CLOSE);
        self::assertSame("\x88" . chr(strlen($sent)) . $sent, $connection->takeOutput());
    }

    public function testAReasonThatIsTooLongIsLeftOut(): void
    {
        $connection = Connection::upgraded(Role::Server);
        Outgoing::send($connection, "\x03\xe8" . str_repeat('x', 124), WebSocketFrame::OP_CLOSE);
        self::assertSame("\x88\x02\x03\xe8", $connection->takeOutput());
    }
}
