<?php

declare(strict_types=1);

namespace WsFrame\Ffi;

/** The bytes break a rule of RFC 6455. getCode() is the close code. */
final class FrameException extends \Exception
{
    /** @param string $violation The name of a case of the extension's WsFrame\Violation, such as 'InvalidUtf8'. */
    public function __construct(public readonly string $violation, string $message, int $closeCode)
    {
        parent::__construct($message, $closeCode);
    }
}
