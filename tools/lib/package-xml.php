<?php

// Prints the package.xml named by the argument, with its file list made from the paths on standard input.

declare(strict_types=1);

// The first pattern that matches a path gives its role. A path that matches none is not shipped.
const ROLES = [
    '#^(src/(core|php)/|config\.(m4|w32)$|php_wsframe\.h$|wsframe[._])#' => 'src',
    '#^bin/#' => 'php',
    '#^tests/(.*\.phpt$|support/|inspector/)#' => 'test',
    '#^(docs/|examples/(?!ffi/)|README\.md$|CHANGELOG\.md$|LICENSE$)#' => 'doc',
];

$paths = explode("\n", (string) stream_get_contents(STDIN));
sort($paths);

$files = '';
foreach ($paths as $path) {
    foreach (ROLES as $pattern => $role) {
        if (preg_match($pattern, $path) === 1) {
            $base = $role === 'php' ? ' baseinstalldir="wsframe"' : '';
            $files .= sprintf("   <file name=\"%s\" role=\"%s\"%s/>\n", htmlspecialchars($path), $role, $base);
            break;
        }
    }
}

echo preg_replace_callback(
    '#<contents>.*</contents>#s',
    fn (): string => "<contents>\n  <dir name=\"/\">\n$files  </dir>\n </contents>",
    (string) file_get_contents($argv[1] ?? 'package.xml'),
);
