<?php

// Prepended to a server, this lets a test ask for the size of its heap.

declare(strict_types=1);

pcntl_async_signals(true);
pcntl_signal(SIGUSR1, function (): void {
    echo memory_get_usage(), "\n";
});
