<?php

declare(strict_types=1);

namespace WsFrame\Bench;

use Closure;

/** Public calls beside their floor, on JSON text. */
final class CallTable
{
    private readonly Table $table;

    public function __construct(string $title)
    {
        $this->table = new Table("$title, beside their allocations and copies alone", 'ns a message');
    }

    /**
     * @param list<int> $sizes
     * @param Closure(non-empty-list<string>): Trial $floor
     * @param Closure(non-empty-list<string>): Trial $calls
     */
    public function race(string $label, array $sizes, Closure $floor, Closure $calls): void
    {
        foreach ($sizes as $size) {
            $times = Race::run(Content::Json->payloads($size), ['floor' => $floor, 'wsframe' => $calls]);
            $this->table->compare("$label, " . Table::size($size), $times);
        }
    }

    /**
     * @template Input
     * @param list<int> $sizes
     * @param Closure(string): Input $prepare not timed
     * @param Closure(non-empty-list<Input>): string $loop returns the last payload, or what $decode turns into it
     * @param ?Closure(string): string $decode
     */
    public function loop(
        string $label,
        array $sizes,
        FloorWork $floor,
        Closure $prepare,
        Closure $loop,
        ?Closure $decode = null,
    ): void {
        $calls = Race::contestant(function (array $payloads) use ($prepare, $loop, $decode): Trial {
            $inputs = array_map($prepare, $payloads);
            return Trial::endingIn($payloads, fn (): string => $loop($inputs), $decode);
        });
        $this->race($label, $sizes, $floor->trial(...), $calls);
    }
}
