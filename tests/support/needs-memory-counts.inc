<?php

if (memory_get_usage() === 0) {
    exit('skip with USE_ZEND_ALLOC=0, PHP counts memory only if USE_TRACKED_ALLOC=1');
}
