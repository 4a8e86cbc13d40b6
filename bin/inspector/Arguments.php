<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

final class Arguments
{
    public ?string $path = null;
    public bool $help = false;
    public bool $hex = false;
    public bool $json = false;
    public bool $deflate = false;
    public ?Side $from = null;
    public int $preview = 64;
    public int $maxSize = 256 << 20;

    /** @param list<string> $words */
    public function __construct(array $words)
    {
        while (($word = array_shift($words)) !== null) {
            if (preg_match('/^(--(?:from|preview|max-size))=(.*)/s', $word, $parts) === 1) {
                $word = $parts[1];
                array_unshift($words, $parts[2]);
            }
            match ($word) {
                '-h', '--help' => $this->help = true,
                '--hex' => $this->hex = true,
                '--json' => $this->json = true,
                '--deflate' => $this->deflate = true,
                '--from' => $this->from = Side::tryFrom(array_shift($words) ?? '')
                    ?? throw new Mistake('--from takes client or server'),
                '--preview' => $this->preview = self::size($word, array_shift($words), 0),
                '--max-size' => $this->maxSize = self::size($word, array_shift($words), 1),
                default => $this->setPath($word),
            };
        }
    }

    private function setPath(string $word): void
    {
        if ($word === '' || ($word !== '-' && $word[0] === '-')) {
            throw new Mistake('Unknown option ' . Text::quote($word) . '; see --help');
        }
        if ($this->path !== null) {
            throw new Mistake('Only one file can be read, and ' . Text::quote($word) . ' is a second');
        }
        $this->path = $word;
    }

    private static function size(string $option, ?string $value, int $least): int
    {
        if (preg_match('/^\d+\z/', $value ?? '') !== 1 || (int) $value < $least) {
            throw new Mistake("$option takes a whole number of bytes, $least or more");
        }
        return (int) $value;
    }
}
