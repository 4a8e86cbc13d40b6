<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

use RuntimeException;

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
