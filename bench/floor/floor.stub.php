<?php

/** Calls that allocate and copy what wsframe's do, and do nothing else. */
final class Floor
{
    /** An object that shares the string. */
    public function __construct(string $bytes = '') {}

    /** An object that holds a copy. */
    public static function wrap(string $bytes): Floor {}

    public static function copy(string $bytes): string {}

    /** @phpstan-impure */
    public function set(string $bytes): void {}

    /** @phpstan-impure */
    public function get(): string {}
}
