<?php

// Loads the wrapper. Require it, or name it in opcache.preload: under ffi.enable=preload, only such code may use FFI.

declare(strict_types=1);

require_once __DIR__ . '/Codec.php';
require_once __DIR__ . '/Frame.php';
require_once __DIR__ . '/FrameException.php';
require_once __DIR__ . '/Utf8Checker.php';
