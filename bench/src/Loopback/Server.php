<?php

declare(strict_types=1);

namespace WsFrame\Bench\Loopback;

use Closure;
use RuntimeException;

/** A PHP server on a free loopback port, which lives as long as this object. */
final class Server
{
    public readonly int $port;
    /** The process that does the work, which may be a child of the one that was started. */
    public readonly int $pid;
    /** @var resource */
    private $process;

    /** @param Closure(int): list<string> $arguments the script and its arguments, for a port */
    public function __construct(Closure $arguments)
    {
        $probe = stream_socket_server('tcp://127.0.0.1:0') ?: throw new RuntimeException('No free port');
        $this->port = (int) explode(':', (string) stream_socket_get_name($probe, false))[1];
        fclose($probe);

        $command = [PHP_BINARY, ...$arguments($this->port)];
        $this->process = proc_open($command, [1 => ['pipe', 'w']], $pipes) ?: throw new RuntimeException();
        do {
            $line = fgets($pipes[1]) ?: throw new RuntimeException("$command[1] did not start");
        } while (stripos($line, 'listening') === false);
        preg_match('/"pid":(\d+)/', $line, $match);
        $this->pid = (int) ($match[1] ?? proc_get_status($this->process)['pid']);
    }

    public function __destruct()
    {
        proc_terminate($this->process);
        proc_close($this->process);
    }
}
