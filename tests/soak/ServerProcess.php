<?php

declare(strict_types=1);

namespace WsFrame\Soak;

/** An example server on a free loopback port, watched through Linux's /proc. It ends with this object. */
final class ServerProcess
{
    public readonly string $address;
    private $process;
    private $stdout;
    private $log;
    private int $pid;
    private int $idleDescriptors;

    public function __construct(string $script = 'echo-server.php', int $maxDescriptors = 2048)
    {
        $this->log = tmpfile();
        $command = [
            'prlimit', "--nofile=$maxDescriptors", PHP_BINARY,
            '-d', 'extension=' . getenv('WSFRAME_MODULE'),
            '-d', 'auto_prepend_file=' . __DIR__ . '/probe.php',
            '-d', 'memory_limit=128M',
            '-d', 'error_reporting=-1',
            '-d', 'log_errors=1',
            __DIR__ . "/../../examples/$script", '127.0.0.1:0', '--compress',
        ];
        $this->process = proc_open($command, [1 => ['socket'], 2 => $this->log], $pipes);
        $this->stdout = $pipes[1];
        $this->pid = proc_get_status($this->process)['pid'];

        ensure(preg_match('#//(.+)#', (string) fgets($this->stdout), $match) === 1, 'The server did not start');
        $this->address = $match[1];
        $this->idleDescriptors = $this->descriptors();
    }

    public function __destruct()
    {
        proc_terminate($this->process);
        proc_close($this->process);
    }

    /** @return resource */
    public function connect()
    {
        $context = stream_context_create(['socket' => ['tcp_nodelay' => true]]);
        $socket = @stream_socket_client("tcp://$this->address", error_message: $cause, context: $context);
        ensure($socket !== false, "Cannot connect: $cause");
        stream_set_timeout($socket, PATIENCE_SECONDS);
        stream_set_read_buffer($socket, 0);

        return $socket;
    }

    /** Waits until it has closed the socket of every client, or of all but some. */
    public function waitUntilIdle(int $but = 0): void
    {
        waitUntil(fn () => $this->descriptors() === $this->idleDescriptors + $but, 'The server still holds a socket');
    }

    public function holdsDescriptor(int $number): bool
    {
        return is_link("/proc/$this->pid/fd/$number");
    }

    private function descriptors(): int
    {
        ensure(proc_get_status($this->process)['running'], 'The server has ended');

        return count(scandir("/proc/$this->pid/fd")) - 2;
    }

    /** What PHP's allocator has handed out, which includes all of the extension's memory. */
    public function heapBytes(): int
    {
        proc_terminate($this->process, SIGUSR1);
        // A signal that comes just before select() is handled only at the next event, so cause one.
        fclose($this->connect());
        $bytes = (int) fgets($this->stdout);
        ensure($bytes > 0, 'The server did not report its heap');

        return $bytes;
    }

    public function residentBytes(): int
    {
        preg_match('/^VmRSS:\s*(\d+) kB/m', file_get_contents("/proc/$this->pid/status"), $match);

        return (int) $match[1] << 10;
    }

    /** User and system time, in hundredths of a second. */
    public function cpuTicks(): int
    {
        $fields = explode(' ', file_get_contents("/proc/$this->pid/stat"));

        return (int) $fields[13] + (int) $fields[14];
    }

    /** @return list<string> */
    public function logLines(): array
    {
        return file(stream_get_meta_data($this->log)['uri'], FILE_IGNORE_NEW_LINES);
    }
}
