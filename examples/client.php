<?php

// Sends each line of standard input as a text message, and prints the messages that arrive. The end of input
// (Ctrl-D) closes the connection. The exit status is 0 if it ended with a closing handshake.
//
//     php examples/client.php ws://127.0.0.1:9001 [--compress] [--cafile=FILE]
//
// For wss://, the certificate is verified against the system's authorities, or against those in --cafile.
// The sockets are opened in lib/Client.php, and the frames are handled in lib/Terminal.php.

declare(strict_types=1);

namespace WsFrame\Examples;

use WsFrame\Options;

require __DIR__ . '/lib/bootstrap.php';

CommandLine::run('URL [--compress] [--cafile=FILE]', function (CommandLine $arguments): int {
    $loop = new Loop();
    $terminal = new Terminal($loop);
    $client = new Client($loop, new Options(compress: $arguments->has('--compress')), $arguments->value('--cafile'));
    $client->connect($arguments->operand, $terminal->onInput(...), $terminal->onClose(...));
    $loop->run();

    return $terminal->closedCleanly() ? 0 : 1;
});
