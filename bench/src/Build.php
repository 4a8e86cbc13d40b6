<?php

declare(strict_types=1);

namespace WsFrame\Bench;

use ReflectionExtension;

final class Build
{
    /** One line of `php --ri wsframe`. */
    public static function fact(string $name): string
    {
        ob_start();
        (new ReflectionExtension('wsframe'))->info();
        return preg_match("/^$name => (.*)/m", (string) ob_get_clean(), $match) ? $match[1] : 'unknown';
    }
}
