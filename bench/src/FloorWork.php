<?php

declare(strict_types=1);

namespace WsFrame\Bench;

use Floor;

/** What a call cannot do without, as a loop over the floor extension's methods. */
enum FloorWork
{
    case Call;
    case NewObject;
    case NewString;
    /** A new string, and a call that returns it. */
    case QueuedString;
    /** A new object with a new string, and a call that returns the string. */
    case NewMessage;
    /** A NewMessage, then a QueuedString. */
    case Reply;

    /** @param non-empty-list<string> $payloads */
    public function trial(array $payloads): Trial
    {
        return Trial::endingIn($payloads, function () use ($payloads): string {
            $floor = new Floor();
            $last = '';
            if ($this === self::Call) {
                foreach ($payloads as $payload) {
                    $floor->set($payload);
                }
            } elseif ($this === self::NewObject) {
                foreach ($payloads as $payload) {
                    $floor = new Floor($payload);
                }
            } elseif ($this === self::NewString) {
                foreach ($payloads as $payload) {
                    $last = Floor::copy($payload);
                }
            } elseif ($this === self::QueuedString) {
                foreach ($payloads as $payload) {
                    $last = Floor::copy($payload);
                    $floor->get();
                }
            } elseif ($this === self::NewMessage) {
                foreach ($payloads as $payload) {
                    $last = Floor::wrap($payload)->get();
                }
            } else {
                foreach ($payloads as $payload) {
                    $last = Floor::copy(Floor::wrap($payload)->get());
                    $floor->get();
                }
            }
            return $last . $floor->get();
        });
    }
}
