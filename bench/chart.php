<?php

// Draws the JSON rows of the `receive` table on standard input as an SVG: php bench/chart.php < docs/performance.md

declare(strict_types=1);

const LEFT = 150;
const WIDTH = 470;
const PITCH = 18;

/** @return list<string> */
function cells(string $line): array
{
    return array_map(trim(...), array_slice(explode('|', $line), 1, -1));
}

function text(float $x, int $y, string $text, string $anchor = 'start'): string
{
    return sprintf('<text x="%.0f" y="%d" text-anchor="%s">%s</text>', $x, $y, $anchor, htmlspecialchars($text)) . "\n";
}

$page = (string) stream_get_contents(STDIN);
if (!preg_match('/^### `receive` \+ `nextFrame`, 64 KiB reads\n[^|]*((?:\|.*\n)+)/m', $page, $table)) {
    fwrite(STDERR, "The input has no table of the receive section.\n");
    exit(1);
}
$rows = array_map(cells(...), explode("\n", trim($table[1])));
$names = array_slice($rows[0], 1);

$svg = text(10, 22, 'JSON messages read a second, on one core. Each size has its own scale; longer is better.');
$y = 30;
foreach ($rows as $row) {
    if (!preg_match('/^JSON, (128 B|1 KiB|16 KiB)$/', $row[0], $size)) {
        continue;
    }
    $rates = array_map(fn (string $ns): float => 1e9 / (float) strtr($ns, [',' => '']), array_slice($row, 1));
    $y += 12;
    $svg .= text(10, $y + 12, $size[1]);
    foreach ($rates as $i => $rate) {
        $width = WIDTH * $rate / $rates[0];
        $colour = $i === 0 ? '#1565c0' : '#9aa5b1';
        $svg .= text(LEFT - 8, $y + 12, $names[$i], 'end');
        $svg .= sprintf('<rect x="%d" y="%d" width="%.1f" height="14" fill="%s"/>', LEFT, $y, $width, $colour) . "\n";
        $svg .= text(LEFT + $width + 6, $y + 12, number_format($rate / 1e6, $rate < 1e6 ? 3 : 1) . ' million');
        $y += PITCH;
    }
}
printf(
    <<<'SVG'
    <svg xmlns="http://www.w3.org/2000/svg" width="720" height="%d" font-family="sans-serif" font-size="13">
    <rect width="100%%" height="100%%" fill="white"/>
    %s</svg>

    SVG,
    $y + 10,
    $svg,
);
