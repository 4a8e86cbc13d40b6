<?php

declare(strict_types=1);

namespace WsFrame\Bench\Section;

use Closure;
use WsFrame\Bench\{Content, Library, Race, Table, Trials};

/** The same frames through the extension, through FFI, and in PHP alone. */
final class Bindings
{
    public static function run(string $library): void
    {
        $codecs = [
            'extension' => new Library\Extension(),
            'FFI' => new Library\Ffi($library),
            'pure PHP' => new Library\PurePhp(),
        ];
        $table = new Table('The extension, FFI and pure PHP, JSON', 'ns a message');
        foreach (['parse' => Trials::parse(...), 'encode' => Trials::encode(...)] as $operation => $trial) {
            $contestants = array_map(fn (Library\Codec $codec): Closure => $trial($codec, Content::Json), $codecs);
            foreach ([16, 128, 1 << 10, 16 << 10] as $size) {
                $times = Race::run(Content::Json->payloads($size), $contestants);
                $table->compare("$operation, " . Table::size($size), $times);
            }
        }
    }
}
