#!/usr/bin/env php
<?php

// Lists the frames of a captured WebSocket stream. The extension finds their ends, inflates them and judges them.
//
// pecl installs this as one script, so its classes share a file.
// phpcs:disable PSR1.Classes.ClassDeclaration.MultipleClasses

declare(strict_types=1);

namespace WsFrame\Inspector;

use Generator;
use RuntimeException;
use WebSocketFrame;
use WsFrame\Connection;
use WsFrame\Deflate;
use WsFrame\HandshakeException;
use WsFrame\Options;
use WsFrame\ProtocolException;
use WsFrame\Role;
use WsFrame\Violation;

const HELP = <<<'TEXT'
    Usage: wsframe-inspect.php [OPTION...] [FILE]

    Lists the WebSocket frames in FILE, or in standard input, up to the first violation.
    A leading handshake is skipped. Messages are inflated if it names permessage-deflate.

      --hex             The input is hex: 81 02 48 69, 81:02:48:69, 0x81, 0x02 or \x81\x02
      --json            Print one JSON object a line
      --deflate         Inflate, whatever the handshake says
      --from=SIDE       Every frame is from the client, or from the server. Without this, a lone
                        request or response tells; failing that, each frame's mask bit
      --preview=BYTES   How much of each payload to show (default 64)
      --max-size=BYTES  The largest message, after inflating (default 268435456)
      -h, --help        Print this text

    Exit status: 0 for a valid stream, 1 at a violation, 2 for a bad command or unreadable input.

    TEXT;

/** The command cannot be carried out, which says nothing about the stream. */
final class Mistake extends RuntimeException
{
}

/** The stream breaks a rule. */
final class BrokenRule extends RuntimeException
{
    public function __construct(
        public readonly int $offset,
        public readonly string $rule,
        string $description,
        public readonly ?int $closeCode = null,
        public readonly ?string $hint = null,
    ) {
        parent::__construct($description);
    }
}

enum Side: string
{
    case Client = 'client';
    case Server = 'server';
}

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
            throw new Mistake('Unknown option ' . quote($word) . '; see --help');
        }
        if ($this->path !== null) {
            throw new Mistake('Only one file can be read, and ' . quote($word) . ' is a second');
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

// Input

/** @return Generator<string> */
function read_chunks(string $path): Generator
{
    $source = match (true) {
        $path === '-', $path === '/dev/stdin' => 'php://stdin',
        // The shell's <(command). PHP would follow the link, and find no file.
        str_starts_with($path, '/dev/fd/') => 'php://fd/' . basename($path),
        str_contains($path, '://') => throw new Mistake(quote($path) . ' is a URL, not a captured stream'),
        default => $path,
    };
    $stream = @fopen($source, 'rb');
    while ($stream === false || !feof($stream)) {
        $chunk = $stream === false ? false : @fread($stream, 8192);
        if ($chunk === false) {
            $cause = preg_replace('/^.*(: |errno=\d+ )/s', '', error_get_last()['message'] ?? '');
            throw new Mistake('Cannot read ' . quote($path) . ": $cause");
        }
        yield $chunk;
    }
}

final class HexDecoder
{
    /** Whole bytes and separators, among them a no-break space and a byte order mark. 0x5 is a byte; a bare 5 is not. */
    private const UNITS = '/\A(?:
        (?:0x|\\\\x)? [0-9a-f]{2} | 0x [0-9a-f] (?=[^0-9a-f]) | [\s:,;"\'\[\]{}-] | \xc2\xa0 | \xef\xbb\xbf
    )*+/ix';

    /** As xxd, od, hexdump and Wireshark begin. The offsets would otherwise pass for bytes. */
    private const DUMP = '/\A\s*(0{6,8}:? |0{4}[: ] )/';

    private string $pending = '';
    private int $line = 1;
    private int $column = 1;

    /**
     * @param iterable<string> $chunks
     * @return Generator<string>
     */
    public function decode(iterable $chunks): Generator
    {
        foreach ($chunks as $chunk) {
            yield from $this->add($chunk);
        }
        yield from $this->add("\n");
    }

    /** @return Generator<string> The bytes before a mistake come out before it is thrown. */
    private function add(string $chunk): Generator
    {
        $text = $this->pending . $chunk;
        if ($this->line === 1 && $this->column === 1 && preg_match(self::DUMP, $text) === 1) {
            throw new Mistake('The hex is a dump with offsets. Give the bytes alone, as xxd -p prints them');
        }
        preg_match(self::UNITS, $text, $match);
        $units = $match[0] ?? '';
        $this->pending = substr($text, strlen($units));
        $this->advance($units);

        $digits = preg_replace(['/0x(?=[0-9a-f](?![0-9a-f]))/i', '/0x|[^0-9a-f]/i'], ['0', ''], $units);
        yield (string) hex2bin((string) $digits);

        // What is left may be the start of a unit that the next chunk completes.
        if (strlen($this->pending) > strlen('0x0') || str_contains($this->pending, "\n")) {
            throw $this->mistake();
        }
    }

    private function advance(string $text): void
    {
        $break = strrpos($text, "\n");
        $this->line += substr_count($text, "\n");
        $this->column = $break === false ? $this->column + strlen($text) : strlen($text) - $break;
    }

    private function mistake(): Mistake
    {
        $found = quote(start_of(substr($this->pending, 0, strcspn($this->pending, "\r\n")), 8));
        $advice = preg_match('/\A(\xff\xfe|\xfe\xff|.?\0)/', $this->pending) === 1 ? '. Save it as UTF-8' : '';
        return new Mistake("Bad hex at line $this->line, column $this->column: expected two digits at $found$advice");
    }
}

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

// The stream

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
            return Deflate::negotiate($this->extensions) === null ? null : widest_deflate();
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
}

/** With the largest windows and context takeover, it inflates whatever narrower parameters would. */
function widest_deflate(): Deflate
{
    return Deflate::fromHeader('permessage-deflate');
}

/** A frame's header as it was on the wire. A Connection reports neither the RSV bits nor the key. */
final class Header
{
    private const FLAGS = ['FIN' => 0x80, 'RSV1' => 0x40, 'RSV2' => 0x20, 'RSV3' => 0x10];

    /** @param ?int $length Of the payload. Null if the header is cut short or its length is not valid. */
    private function __construct(
        public readonly int $offset,
        public readonly string $bytes,
        public readonly ?int $length,
    ) {
    }

    public static function read(Input $input): self
    {
        $offset = $input->offset;
        $bytes = '';
        $size = null;
        try {
            while ($size === null && $input->peek(1) !== '') {
                // Every header has an even size.
                $bytes .= $input->take(2);
                $size = WebSocketFrame::frameLength($bytes);
            }
        } catch (ProtocolException) {
            // The Connection will refuse these bytes too, for the first rule that they break.
        }
        return new self($offset, $bytes, $size === null ? null : $size - strlen($bytes));
    }

    /** @return array<string, bool> */
    public function flags(): array
    {
        return array_map(fn (int $bit): bool => (ord($this->bytes[0]) & $bit) !== 0, self::FLAGS);
    }

    public function opcode(): int
    {
        return ord($this->bytes[0]) & 0x0f;
    }

    public function isMasked(): bool
    {
        return (ord($this->bytes[1] ?? "\0") & 0x80) !== 0;
    }

    public function key(): ?string
    {
        return $this->isMasked() ? bin2hex(substr($this->bytes, -4)) : null;
    }
}

/** Receives what one side sent. */
final class Receiver
{
    private const PIECE_SIZE = 64 << 10;

    private readonly Connection $connection;
    private bool $closed = false;

    public function __construct(
        private readonly Side $from,
        private readonly Options $options,
        private readonly ?Deflate $deflate,
    ) {
        $this->connection = $this->connect();
    }

    public function read(Header $header, Input $input): WebSocketFrame
    {
        // A Connection reads nothing after a Close frame, so that goes to one of its own.
        $isClose = $header->opcode() === WebSocketFrame::OP_CLOSE;
        $connection = $isClose ? $this->connect() : $this->connection;
        $connection->receive($header->bytes);
        $left = $header->length ?? 0;
        while (($frame = $connection->nextFrame()) === null) {
            $this->check($connection, $header->offset, $header->bytes);
            $piece = $input->take(min($left, self::PIECE_SIZE));
            $left -= strlen($piece);
            $piece === '' ? $connection->receiveEof() : $connection->receive($piece);
        }
        // RFC 6455 section 5.5.1: a rule for senders, which no receiver reads far enough to apply.
        if ($this->closed && !$frame->isControl()) {
            throw new BrokenRule($header->offset, 'DataAfterClose', 'No data frame may follow a Close frame');
        }
        $this->closed = $this->closed || $isClose;
        return $frame;
    }

    public function end(int $offset): void
    {
        if (!$this->closed) {
            $this->connection->receiveEof();
            $this->check($this->connection, $offset, '');
        }
    }

    private function connect(): Connection
    {
        $role = $this->from === Side::Client ? Role::Server : Role::Client;
        return Connection::upgraded($role, $this->options, $this->deflate);
    }

    private function check(Connection $connection, int $offset, string $header): void
    {
        $error = $connection->error;
        if ($error instanceof ProtocolException) {
            $hint = $this->hint($error->violation, $offset, $header);
            throw new BrokenRule($offset, $error->violation->name, $error->getMessage(), $error->getCode(), $hint);
        }
    }

    private function hint(Violation $violation, int $offset, string $header): ?string
    {
        return match (true) {
            $offset === 0 && str_starts_with($header, "\x16\x03") => 'This looks like TLS. Decrypt it first',
            $offset === 0 && preg_match('/^(0x|[0-9a-f]{2})/i', $header) === 1 => 'If this is hex, pass --hex',
            $violation === Violation::ReservedBits && $this->deflate === null && (ord($header[0]) & 0x70) === 0x40
                => 'If permessage-deflate was agreed, pass --deflate',
            $violation === Violation::MessageTooBig => 'The limit is set by --max-size',
            $violation === Violation::OutOfMemory => "The limit is PHP's memory_limit",
            default => null,
        };
    }
}

function inspect(Input $input, Arguments $arguments, Report $report): void
{
    $last = null;
    $sides = [];
    while ($head = Head::read($input)) {
        $report->head($head);
        $last = $head;
        $sides[$head->from->value] = true;
    }
    $only = $arguments->from ?? (count($sides) === 1 ? $last->from : null);
    $deflate = $arguments->deflate ? widest_deflate() : $last?->deflate();
    $options = new Options(maxMessageSize: $arguments->maxSize, autoReply: false, reassemble: false);

    $receivers = [];
    while ($input->peek(1) !== '') {
        $header = Header::read($input);
        $from = $only ?? ($header->isMasked() ? Side::Client : Side::Server);
        $receiver = $receivers[$from->value] ??= new Receiver($from, $options, $deflate);
        $report->frame($from, $header, $receiver->read($header, $input));
    }
    foreach ($receivers as $receiver) {
        $receiver->end($input->offset);
    }
}

// Output

/** At most $size bytes, without cutting a UTF-8 character in two. */
function start_of(string $bytes, int $size): string
{
    $start = substr($bytes, 0, $size);
    return (ord($bytes[$size] ?? "\0") & 0xc0) === 0x80
        ? (string) preg_replace('/[\xc2-\xf4][\x80-\xbf]{0,2}\z/', '', $start)
        : $start;
}

/** Only visible characters stay as they are, so a peer can neither steer the terminal nor reorder the line. */
function quote(string $bytes): string
{
    $unusual = '/[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf7][\x80-\xbf]{3}|[^ -~]|["\\\\]/';
    return '"' . preg_replace_callback($unusual, fn (array $match): string => escape($match[0]), $bytes) . '"';
}

function escape(string $character): string
{
    return match ($character) {
        '"' => '\"',
        '\\' => '\\\\',
        "\n" => '\n',
        "\r" => '\r',
        "\t" => '\t',
        default => preg_match('/^[\pL\pM\pN\pP\pS]\z/u', $character) === 1
            ? $character
            : '\x' . implode('\x', str_split(bin2hex($character), 2)),
    };
}

/** What a frame has to show: the start of its payload, or of its close reason. */
final class Preview
{
    public readonly string $bytes;
    public readonly bool $truncated;

    public function __construct(WebSocketFrame $frame, int $size)
    {
        $content = $frame->getCloseReason() ?? $frame->payload;
        $isBinary = $frame->opcode === WebSocketFrame::OP_BINARY;
        $this->bytes = $isBinary ? substr($content, 0, $size) : start_of($content, $size);
        $this->truncated = strlen($content) > $size;
    }
}

interface Report
{
    public function head(Head $head): void;

    public function frame(Side $from, Header $header, WebSocketFrame $frame): void;

    public function violation(BrokenRule $broken): void;
}

final class TextReport implements Report
{
    private const ROW = "%8s  %-6s  %-8s  %-12s  %8s  %-8s  %s\n";
    private const OPCODES = [
        WebSocketFrame::OP_CONTINUATION => 'continuation',
        WebSocketFrame::OP_TEXT => 'text',
        WebSocketFrame::OP_BINARY => 'binary',
        WebSocketFrame::OP_CLOSE => 'close',
        WebSocketFrame::OP_PING => 'ping',
        WebSocketFrame::OP_PONG => 'pong',
    ];

    private bool $titled = false;

    public function __construct(private readonly int $previewSize)
    {
    }

    public function head(Head $head): void
    {
        $details = quote($head->startLine) . ($head->extensions === '' ? '' : ' ' . quote($head->extensions));
        $this->row($head->offset, $head->from->value, '-', 'handshake', strlen($head->text), '-', $details);
    }

    public function frame(Side $from, Header $header, WebSocketFrame $frame): void
    {
        $preview = new Preview($frame, $this->previewSize);
        $size = strlen($frame->payload);
        $this->row(
            $header->offset,
            $from->value,
            implode(',', array_keys(array_filter($header->flags()))) ?: '-',
            self::OPCODES[$frame->opcode],
            (int) $header->length,
            $header->key() ?? '-',
            ltrim($frame->getCloseCode() . ' ' . quote($preview->bytes))
                . ($preview->truncated ? '...' : '')
                . ($size === $header->length ? '' : " (inflated to $size)"),
        );
    }

    public function violation(BrokenRule $broken): void
    {
        $code = $broken->closeCode === null ? '' : " (close code $broken->closeCode)";
        echo "Violation at offset $broken->offset: $broken->rule$code: {$broken->getMessage()}.\n";
        echo $broken->hint === null ? '' : "$broken->hint.\n";
    }

    private function row(int|string ...$cells): void
    {
        if (!$this->titled) {
            printf(self::ROW, 'offset', 'from', 'flags', 'opcode', 'length', 'key', 'payload');
            $this->titled = true;
        }
        printf(self::ROW, ...$cells);
    }
}

final class JsonReport implements Report
{
    public function __construct(private readonly int $previewSize)
    {
    }

    public function head(Head $head): void
    {
        self::line([
            'type' => 'handshake',
            'offset' => $head->offset,
            'from' => $head->from,
            'length' => strlen($head->text),
            'startLine' => $head->startLine,
            'extensions' => $head->extensions,
        ]);
    }

    public function frame(Side $from, Header $header, WebSocketFrame $frame): void
    {
        $preview = new Preview($frame, $this->previewSize);
        self::line([
            'type' => 'frame',
            'offset' => $header->offset,
            'from' => $from,
            ...array_change_key_case($header->flags()),
            'opcode' => $frame->opcode,
            'length' => $header->length,
            'key' => $header->key(),
            'closeCode' => $frame->getCloseCode(),
            'size' => strlen($frame->payload),
            'text' => preg_match('//u', $preview->bytes) === 1 ? $preview->bytes : null,
            'hex' => bin2hex($preview->bytes),
            'truncated' => $preview->truncated,
        ]);
    }

    public function violation(BrokenRule $broken): void
    {
        self::line([
            'type' => 'violation',
            'offset' => $broken->offset,
            'rule' => $broken->rule,
            'closeCode' => $broken->closeCode,
            'message' => $broken->getMessage(),
            'hint' => $broken->hint,
        ]);
    }

    /** @param array<string, mixed> $record */
    private static function line(array $record): void
    {
        $json = json_encode($record, JSON_THROW_ON_ERROR | JSON_UNESCAPED_SLASHES | JSON_INVALID_UTF8_SUBSTITUTE);
        // DEL is the one control character that json_encode() lets through.
        echo str_replace("\x7f", '\u007f', $json), "\n";
    }
}

function run(Arguments $arguments): int
{
    if ($arguments->help) {
        echo HELP;
        return 0;
    }
    if (!extension_loaded('wsframe')) {
        throw new Mistake('The wsframe extension is not loaded. Run php -d extension=wsframe, or set that in php.ini');
    }
    $chunks = read_chunks($arguments->path ?? '-');
    $report = $arguments->json ? new JsonReport($arguments->preview) : new TextReport($arguments->preview);
    try {
        inspect(new Input($arguments->hex ? (new HexDecoder())->decode($chunks) : $chunks), $arguments, $report);
        return 0;
    } catch (BrokenRule $broken) {
        $report->violation($broken);
        return 1;
    }
}

try {
    exit(run(new Arguments(array_slice($argv ?? [], 1))));
} catch (Mistake $mistake) {
    fwrite(STDERR, "wsframe-inspect: {$mistake->getMessage()}\n");
    exit(2);
}
