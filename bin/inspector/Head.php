<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

use WsFrame\Deflate;
use WsFrame\HandshakeException;

/** An HTTP request or response. Captures are often redacted, so it is read for its facts and not judged. */
final class Head
{
    private const MAX_SIZE = 1 << 20;

    public readonly Side $from;
    public readonly string $startLine;
    public readonly string $extensions;

    private function __construct(public readonly int $offset, public readonly string $text)
    {
        $this->from = str_starts_with($text, 'HTTP/') ? Side::Server : Side::Client;
        $this->startLine = substr($text, 0, strcspn($text, "\r\n"));
        preg_match_all('/^Sec-WebSocket-Extensions:[ \t]*(\S[^\r\n]*)/mi', $text, $fields);
        $this->extensions = implode(', ', array_map(rtrim(...), $fields[1]));
    }

    /** No valid frame begins as a head does. */
    public static function read(Input $input): ?self
    {
        if (!$input->startsWith('GET ') && !$input->startsWith('HTTP/')) {
            return null;
        }
        $offset = $input->offset;
        for ($text = ''; !str_ends_with($text, "\n\r\n") && !str_ends_with($text, "\n\n"); $text .= $input->take(1)) {
            if ($input->peek(1) === '' || strlen($text) === self::MAX_SIZE) {
                throw new BrokenRule($offset, 'UnfinishedHandshake', 'No empty line ends the HTTP head');
            }
        }
        return new self($offset, $text);
    }

    /** The answer to a lone request is unknown, so an offer counts as accepted. */
    public function deflate(): ?Deflate
    {
        if ($this->from === Side::Client) {
            return Deflate::negotiate($this->extensions) === null ? null : self::widestDeflate();
        }
        if (preg_match('/^\S+ 101\b/', $this->startLine) !== 1) {
            throw new BrokenRule($this->offset, 'RefusedHandshake', 'The server did not answer with status 101');
        }
        try {
            return $this->extensions === '' ? null : Deflate::fromHeader($this->extensions);
        } catch (HandshakeException $error) {
            throw new BrokenRule($this->offset, 'UnusableExtensions', $error->getMessage());
        }
    }

    /** With the largest windows and context takeover, it inflates whatever narrower parameters would. */
    public static function widestDeflate(): Deflate
    {
        return Deflate::fromHeader('permessage-deflate');
    }
}
