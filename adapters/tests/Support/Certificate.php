<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Tests\Support;

use PHPUnit\Framework\Assert;

final class Certificate
{
    private static $file;

    /** A PEM file with a self-signed certificate for 127.0.0.1 and its key. It lasts until the tests end. */
    public static function path(): string
    {
        if (self::$file === null) {
            self::$file = tmpfile();
            exec(
                'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -days 1'
                    . ' -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1 2>&1',
                $lines,
                $status,
            );
            Assert::assertSame(0, $status, implode("\n", $lines));
            fwrite(self::$file, implode("\n", $lines) . "\n");
        }
        return stream_get_meta_data(self::$file)['uri'];
    }
}
