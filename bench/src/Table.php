<?php

declare(strict_types=1);

namespace WsFrame\Bench;

/** Markdown, printed a row at a time so that a long run shows its progress. */
final class Table
{
    /** @var ?list<string> */
    private ?array $columns = null;

    public function __construct(string $title, private readonly string $corner = '')
    {
        echo "\n### $title\n\n";
    }

    /** @param array<string, string> $cells by column; the first row names the columns */
    public function row(string $label, array $cells): void
    {
        if ($this->columns === null) {
            $this->columns = array_keys($cells);
            self::line([$this->corner, ...$this->columns]);
            echo '|---|', str_repeat('--:|', count($cells)), "\n";
        }
        self::line([$label, ...array_map(fn (string $column): string => $cells[$column] ?? '', $this->columns)]);
    }

    /**
     * Each figure after the first is followed by its ratio to the first.
     *
     * @param array<string, float> $figures
     */
    public function compare(string $label, array $figures): void
    {
        $cells = [];
        foreach ($figures as $name => $figure) {
            $ratio = $cells === [] ? '' : ' (' . self::number($figure / reset($figures)) . 'x)';
            $cells[$name] = self::number($figure) . $ratio;
        }
        $this->row($label, $cells);
    }

    public static function number(float $value): string
    {
        return number_format($value, $value < 10 ? 2 : ($value < 100 ? 1 : 0));
    }

    public static function size(int $bytes): string
    {
        return match (true) {
            $bytes % (1 << 20) === 0 => ($bytes >> 20) . ' MiB',
            $bytes % (1 << 10) === 0 => ($bytes >> 10) . ' KiB',
            default => number_format($bytes) . ' B',
        };
    }

    /** @param list<string> $cells */
    private static function line(array $cells): void
    {
        echo '| ', implode(' | ', $cells), " |\n";
    }
}
