<?php

// For opcache.preload: the extension's classes, constants and enums, wherever a declaration can hold them.

namespace WsFrame\Tests;

use WebSocketFrame;
use WsFrame\{Connection, Deflate, Options, ProtocolException, Role, State, Violation};

final class Preloaded extends ProtocolException
{
    public const OPCODE = WebSocketFrame::OP_BINARY;
    public const STATES = [State::Open, State::Closed];

    public static Violation $expected = Violation::ReservedOpcode;

    public static function works(Role $role = Role::Server, Options $options = new Options(compress: true)): bool
    {
        $deflate = Deflate::negotiate('permessage-deflate');
        $server = Connection::upgraded($role, $options, $deflate);
        $client = Connection::upgraded(Role::Client, $options, $deflate);
        $frame = new WebSocketFrame(str_repeat('preloaded', 20), self::OPCODE);
        $client->send($frame);
        $server->receive($client->takeOutput() . "\x83\x80");

        return $server->nextFrame() == $frame
            && $server->nextFrame() === null
            && [$client->state, $server->state] === self::STATES
            && $server->error->violation === self::$expected;
    }
}

// Preloading is a request of its own, and nothing that the extension keeps from it may reach the next.
if (!Preloaded::works()) {
    exit('The extension does not work while preloading');
}
