<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

use RuntimeException;

/** The command cannot be carried out, which says nothing about the stream. */
final class Mistake extends RuntimeException
{
}
