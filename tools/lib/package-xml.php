<?php

// Prints the package.xml named by the argument, with its file list made from the paths on standard input.

declare(strict_types=1);

// The first pattern that matches a path gives its role. A path that matches none is not shipped.
const ROLES = [
    '#^(src/(core|php)/|config\.(m4|w32)$|php_wsframe\.h$|wsframe[._])#' => 'src',
    // As 'php', pecl would warn of each class, since it knows no namespaces.
    '#^bin/#' => 'data',
    '#^tests/(.*\.phpt$|support/|inspector/)#' => 'test',
    '#^(docs/|examples/(?!ffi/)|README\.md$|CHANGELOG\.md$|LICENSE$)#' => 'doc',
];

$paths = explode("\n", (string) stream_get_contents(STDIN));
sort($paths);

$files = '';
foreach ($paths as $path) {
    foreach (ROLES as $pattern => $role) {
        if (preg_match($pattern, $path) === 1) {
            $files .= sprintf("   <file name=\"%s\" role=\"%s\"/>\n", htmlspecialchars($path), $role);
            break;
        }
    }
}

echo preg_replace_callback(
    '#<contents>.*</contents>#s',
    fn (): string => "<contents>\n  <dir name=\"/\">\n$files  </dir>\n </contents>",
    (string) file_get_contents($argv[1] ?? 'package.xml'),
);
