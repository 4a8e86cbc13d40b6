<?php

declare(strict_types=1);

namespace WsFrame\Adapter\Tests\Support;

abstract class TestCase extends \PHPUnit\Framework\TestCase
{
    /** For a test of application code, which must not be able to tell the stock class from the adapter. */
    public static function builds(): array
    {
        return ['stock' => ['stock'], 'wsframe' => ['wsframe']];
    }

    protected function assertPostConditions(): void
    {
        self::assertSame('', Process::stopAll(), 'A process wrote to stderr');
    }

    protected function tearDown(): void
    {
        Process::stopAll();
    }
}
