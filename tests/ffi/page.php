<?php

// Served by php -S for preloaded.php. It requires nothing: the wrapper's classes come from opcache.preload.

declare(strict_types=1);

use WsFrame\Ffi\Codec;
use WsFrame\Ffi\FrameException;

try {
    $codec = match ($_SERVER['REQUEST_URI']) {
        '/scope' => Codec::scope(),
        '/direct' => FFI::scope('wsframe'),
    };
    $payload = $codec->parse(file_get_contents('php://input'))->payload;
    echo $codec->utf8Checker()->check($payload, last: true) ? $codec->encode($payload) : 'Not text';
} catch (FrameException $error) {
    echo "$error->violation {$error->getCode()}";
} catch (FFI\Exception $error) {
    echo $error->getMessage();
}
