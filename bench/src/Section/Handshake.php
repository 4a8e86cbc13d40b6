<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use Closure;
use WsFrame\Bench\{Libraries, Race, Table, Trial};
use WsFrame\Bench\Library\Handshakes;

/** A server's opening handshake, from a browser's request to the bytes of the answer. */
final class Handshake
{
    public static function run(): void
    {
        $table = new Table('Server handshake', 'ns a handshake');
        foreach ([0, 4 << 10] as $cookieSize) {
            $requests = array_map(fn (): string => self::request($cookieSize), range(1, 256));
            $times = Race::run($requests, array_map(self::contestant(...), Libraries::that(Handshakes::class)));
            $table->compare(Table::size(intdiv(strlen(implode($requests)), count($requests))) . ' request', $times);
        }
    }

    public static function request(int $cookieSize): string
    {
        $host = 'chat' . mt_rand(1, 9999) . '.example.com';
        return implode("\r\n", [
            'GET /rooms/' . mt_rand(1, 99999) . ' HTTP/1.1',
            "Host: $host",
            'Connection: Upgrade',
            'Pragma: no-cache',
            'Cache-Control: no-cache',
            'User-Agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/'
                . mt_rand(90, 156) . '.0.0.0 Safari/537.36',
            'Upgrade: websocket',
            "Origin: https://$host",
            'Sec-WebSocket-Version: 13',
            'Accept-Encoding: gzip, deflate, br, zstd',
            'Accept-Language: ' . ['en-US,en;q=0.9', 'ja', 'de-DE,de;q=0.9,en;q=0.8'][mt_rand(0, 2)],
            ...($cookieSize > 0 ? ['Cookie: session=' . substr(bin2hex(random_bytes($cookieSize)), $cookieSize)] : []),
            'Sec-WebSocket-Key: ' . base64_encode(random_bytes(16)),
            'Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits',
            "\r\n",
        ]);
    }

    /** Whether $answer accepts $request, by RFC 6455 section 4.2.2. */
    public static function accepts(string $answer, string $request): bool
    {
        $key = substr(explode('Sec-WebSocket-Key: ', $request)[1], 0, 24);
        $accept = base64_encode(sha1($key . '258EAFA5-E914-47DA-95CA-C5AB0DC85B11', true));
        return str_starts_with($answer, 'HTTP/1.1 101') && str_contains($answer, "Sec-WebSocket-Accept: $accept\r\n");
    }

    /** @return Closure(non-empty-list<string>): Trial */
    private static function contestant(Handshakes $library): Closure
    {
        return Race::contestant(fn (array $requests): Trial => new Trial(
            count($requests),
            fn (): string => $library->handshake($requests),
            fn (string $answer): bool => self::accepts($answer, $requests[count($requests) - 1]),
        ));
    }
}
