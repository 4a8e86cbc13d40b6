<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

enum Side: string
{
    case Client = 'client';
    case Server = 'server';
}
