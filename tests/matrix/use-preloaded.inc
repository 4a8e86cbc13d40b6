<?php

// Only preloading can have declared this class.
if (!WsFrame\Tests\Preloaded::works()) {
    exit('The preloaded code does not work');
}
