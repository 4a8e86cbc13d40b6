<?php

declare(strict_types=1);

namespace WsFrame\Bench;

use Random\Engine\Xoshiro256StarStar;
use Random\Randomizer;
use WebSocketFrame;

/** Seeded payloads that all differ, in size too, so that no cache or branch predictor learns them. */
enum Content: string
{
    case Binary = 'binary';
    /** Records from the iso-codes project (countries, languages, currencies, scripts), escaped to ASCII. */
    case Json = 'JSON';
    case Japanese = 'Japanese';

    private const BATCH_BYTES = 256 << 10;
    private const WORDS = [
        '今日は', '会議', 'の', '資料', 'を', '送ります', 'ありがとう', 'ございます', '。', '、', '駅', 'で', '待って',
        'います', 'サーバー', 'が', '再起動', 'しました', '価格', '1280', '円', 'OK', ' ', '🎉', '👍', '明日', '天気',
    ];

    public function opcode(): int
    {
        return $this === self::Binary ? WebSocketFrame::OP_BINARY : WebSocketFrame::OP_TEXT;
    }

    /** @return non-empty-list<string> payloads within $share of $size, or one of exactly $size from 1 MiB up */
    public function payloads(int $size, float $share = 0.25): array
    {
        $random = new Randomizer(new Xoshiro256StarStar($size));
        $spread = $size < 1 << 20 ? (int) ($size * $share) : 0;
        $count = max($spread > 0 ? 16 : 1, intdiv(self::BATCH_BYTES, $size + 48));
        $payloads = [];
        do {
            $payloads[] = $this->payload($random->getInt($size - $spread, $size + $spread), $random);
        } while (count($payloads) < $count);
        return $payloads;
    }

    /** Each is a string of its own, which PHP has not marked as valid UTF-8. */
    private function payload(int $size, Randomizer $random): string
    {
        if ($this === self::Binary) {
            return $random->getBytes(max(1, $size));
        }
        if ($this === self::Json) {
            $start = $random->getInt(0, strlen(self::json()) - 1);
            $laps = intdiv($start + $size, strlen(self::json()));
            return substr($laps === 0 ? self::json() : str_repeat(self::json(), $laps + 1), $start, $size);
        }
        for ($text = ''; strlen($text) < $size;) {
            $text .= self::WORDS[$random->getInt(0, count(self::WORDS) - 1)];
        }
        return mb_strcut($text, 0, $size);
    }

    private static function json(): string
    {
        /** @var ?string $json */
        static $json = null;
        return $json ??= implode(array_map(
            fn (string $path): string => (string) json_encode(json_decode((string) file_get_contents($path))),
            glob('/usr/share/iso-codes/json/iso_*.json') ?: [],
        ));
    }
}
