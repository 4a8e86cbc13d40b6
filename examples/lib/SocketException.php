<?php

declare(strict_types=1);

namespace WsFrame\Examples;

use RuntimeException;

/** A socket could not be opened. */
final class SocketException extends RuntimeException
{
}
