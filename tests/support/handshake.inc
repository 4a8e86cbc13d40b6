<?php

// HTTP heads for both sides of the opening handshake.

use WsFrame\{Connection, Options};

require_once __DIR__ . '/stream.inc';

/** A list of values becomes repeated lines, and null none. */
function http_head(string $startLine, array $fields): string
{
    $head = "$startLine\r\n";
    foreach ($fields as $name => $values) {
        foreach ((array) $values as $value) {
            $head .= "$name: $value\r\n";
        }
    }
    return "$head\r\n";
}

/** A valid request with the key of RFC 6455 section 1.3, but for the changes. */
function request_head(array $changes = [], string $line = 'GET /chat HTTP/1.1'): string
{
    return http_head($line, array_replace([
        'Host' => 'server.example',
        'Upgrade' => 'websocket',
        'Connection' => 'Upgrade',
        'Sec-WebSocket-Key' => 'dGhlIHNhbXBsZSBub25jZQ==',
        'Sec-WebSocket-Version' => '13',
    ], $changes));
}

/** A valid response, but for the changes. It holds a stand-in that accept_key() replaces. */
function response_head(array $changes = [], string $line = 'HTTP/1.1 101 Switching Protocols'): string
{
    return http_head($line, array_replace([
        'Upgrade' => 'websocket',
        'Connection' => 'Upgrade',
        'Sec-WebSocket-Accept' => str_repeat('#', 28),
    ], $changes));
}

function key_of(string $request): string
{
    preg_match('/^Sec-WebSocket-Key: (.*)\r$/m', $request, $match);
    return $match[1];
}

/** Makes the response fit the request's key: RFC 6455 section 4.2.2. */
function accept_key(string $request, string $response): string
{
    $digest = sha1(key_of($request) . '258EAFA5-E914-47DA-95CA-C5AB0DC85B11', true);
    return str_replace(str_repeat('#', 28), base64_encode($digest), $response);
}

/** A server that has read a valid request, and not yet answered. */
function requested(array $changes = [], ?Options $options = null): Connection
{
    $server = Connection::server($options);
    $server->receive(request_head($changes));
    $server->nextRequest() ?? throw $server->error;
    return $server;
}

/**
 * Gives the bytes to a server that accepts any valid request, with its last subprotocol. Every split must end alike.
 * Returns the output, a line that sums it up, and the error's message.
 */
function serve(string $bytes, ?Options $options = null, bool $eof = false): array
{
    foreach (splits($bytes) as $how => $reads) {
        $server = Connection::server($options);
        $payloads = [];
        foreach ($eof ? [...$reads, null] : $reads as $read) {
            $read === null ? $server->receiveEof() : $server->receive($read);
            if ($request = $server->nextRequest()) {
                $server->accept(array_slice($request->subprotocols, -1)[0] ?? null);
            }
            array_push($payloads, ...array_column(drain($server), 'payload'));
        }
        $output = $server->takeOutput();
        $error = $server->error?->getMessage();
        $line = implode(' ', array_filter([substr($output, 9, 3), $server->state->name, ...$payloads, $error]));
        $result = ['output' => $output, 'line' => "$line\n", 'error' => $error];
        same($first ??= $result, $result, $how);
    }
    return $first;
}

/** Gives the response to new clients, in every split, which must all end alike. Prints how, and returns the last. */
function answer_client(string $response, array $offer = [], ?Options $options = null, bool $eof = false): Connection
{
    foreach (splits($response) as $how => $reads) {
        $client = Connection::client('ws://server.example/chat', $offer, [], $options);
        $bytes = accept_key($client->takeOutput(), $response);
        $payloads = [];
        $at = 0;
        foreach (array_map(strlen(...), $reads) as $size) {
            array_push($payloads, ...deliver($client, substr($bytes, $at, $size)));
            $at += $size;
        }
        if ($eof) {
            $client->receiveEof();
        }
        $error = $client->error ? "({$client->error->getCode()}) {$client->error->getMessage()}" : null;
        $facts = [$client->state->name, $client->subprotocol, $client->deflate?->toHeader(), ...$payloads, $error];
        $line = implode(' ', array_filter($facts));
        same($first ??= $line, $line, $how);
        same('', $client->takeOutput(), "The output, $how");
    }
    echo $first, "\n";
    return $client;
}
