<?php

// Runs the named sections, or all of them. tools/bench builds what they need, and passes the paths as options.

declare(strict_types=1);

namespace WsFrame\Bench;

spl_autoload_register(function (string $class): void {
    if (str_starts_with($class, __NAMESPACE__)) {
        require __DIR__ . '/src' . strtr(substr($class, strlen(__NAMESPACE__)), '\\', '/') . '.php';
    }
});

/**
 * Keeps the allocator's chunks mapped, as they are in a worker that has run for a while. Otherwise a message of 1 MiB
 * would cost its page faults in one run and not in the next, depending on what ran before.
 *
 * @return list<string> the pages that the blocks left free, of which each chunk has some
 */
function warmHeap(): array
{
    $blocks = $pins = [];
    while (count($blocks) < 64) {
        $blocks[] = str_pad((string) count($blocks), (2 << 20) - (16 << 10));
    }
    for ($mapped = memory_get_usage(true); memory_get_usage(true) === $mapped;) {
        $pins[] = str_pad((string) count($pins), 4000);
    }
    return $pins;
}

/** @var array<string, string> $paths */
$paths = getopt('', ['autoload:', 'native:', 'library:', 'generator:', 'projects:'], $rest);
if (isset($paths['autoload'])) {
    require $paths['autoload'];
}
$loopback = new Section\Loopback($paths['generator'] ?? '', $paths['projects'] ?? '');

$sections = [
    'parse' => Section\Codec::parse(...),
    'receive' => Section\Codec::receive(...),
    'encode' => Section\Codec::encode(...),
    'mask' => Section\Codec::mask(...),
    'send' => Section\Codec::send(...),
    'native' => fn () => isset($paths['native'])
        ? Section\NativeParser::run($paths['native'])
        : fwrite(STDERR, "Lacking: a native parser\n"),
    'large' => Section\Large::run(...),
    'handshake' => Section\Handshake::run(...),
    'broadcast' => Section\Crowd::broadcast(...),
    'idle' => Section\Crowd::idle(...),
    'frame-calls' => Section\FrameCalls::run(...),
    'receive-calls' => Section\Receiving::run(...),
    'connection-calls' => Section\ConnectionCalls::run(...),
    'scaling' => Section\Scaling::run(...),
    'ffi' => fn () => Section\Bindings::run($paths['library']),
    'example' => $loopback->example(...),
    'adapters' => $loopback->adapters(...),
    'deflate' => Section\Compression::run(...),
];

$chosen = array_slice($argv ?? [], $rest) ?: array_keys($sections);
if (array_diff($chosen, array_keys($sections)) !== []) {
    fwrite(STDERR, 'The sections are: ' . implode(', ', array_keys($sections)) . "\n");
    exit(2);
}
foreach (Libraries::lacking() as $name) {
    fwrite(STDERR, "Lacking: $name\n");
}
printf("\nPHP %s, JIT %s, vector target %s.\n", PHP_VERSION, ini_get('opcache.jit'), Build::fact('Vector target'));

$pins = warmHeap();
foreach ($chosen as $name) {
    mt_srand(1);
    $sections[$name]();
}
