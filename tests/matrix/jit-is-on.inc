<?php

if (!opcache_get_status(false)['jit']['on']) {
    exit('The JIT is off');
}
