<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

use Generator;

/** Reads no further than it must, so that a live pipe's frames show as they come. */
final class Input
{
    public int $offset = 0;
    private string $buffer = '';
    private int $position = 0;
    private bool $started = false;

    /** @param Generator<string> $chunks */
    public function __construct(private readonly Generator $chunks)
    {
    }

    /** @return Generator<string> */
    public static function chunksOf(string $path): Generator
    {
        $source = match (true) {
            $path === '-', $path === '/dev/stdin' => 'php://stdin',
            // The shell's <(command). PHP would follow the link, and find no file.
            str_starts_with($path, '/dev/fd/') => 'php://fd/' . basename($path),
            str_contains($path, '://') => throw new Mistake(Text::quote($path) . ' is a URL, not a captured stream'),
            default => $path,
        };
        $stream = @fopen($source, 'rb');
        while ($stream === false || !feof($stream)) {
            $chunk = $stream === false ? false : @fread($stream, 8192);
            if ($chunk === false) {
                $cause = preg_replace('/^.*(: |errno=\d+ )/s', '', error_get_last()['message'] ?? '');
                throw new Mistake('Cannot read ' . Text::quote($path) . ": $cause");
            }
            yield $chunk;
        }
    }

    /** Shorter than $size only at the end of the input. */
    public function peek(int $size): string
    {
        while (strlen($this->buffer) - $this->position < $size && $this->fill()) {
            continue;
        }
        return substr($this->buffer, $this->position, $size);
    }

    public function take(int $size): string
    {
        $bytes = $this->peek($size);
        $this->position += strlen($bytes);
        $this->offset += strlen($bytes);
        return $bytes;
    }

    public function startsWith(string $prefix): bool
    {
        return $this->peek(1) === $prefix[0] && $this->peek(strlen($prefix)) === $prefix;
    }

    private function fill(): bool
    {
        if ($this->started) {
            $this->chunks->next();
        }
        $this->started = true;
        if (!$this->chunks->valid()) {
            return false;
        }
        $this->buffer = substr($this->buffer, $this->position) . $this->chunks->current();
        $this->position = 0;
        return true;
    }
}
