<?php

declare(strict_types=1);

namespace WsFrame\Inspector;

use WebSocketFrame;

interface Report
{
    public function head(Head $head): void;

    public function frame(Side $from, Header $header, WebSocketFrame $frame): void;

    public function violation(BrokenRule $broken): void;
}
