--TEST--
A parent and its children never use the same masking keys
--EXTENSIONS--
wsframe
pcntl
--FILE--
<?php
function next_keys(): string
{
    return implode(array_map(fn () => bin2hex(WebSocketFrame::encode('', masked: true)), range(1, 4)));
}

next_keys();
$keys = [];
foreach ([1, 2] as $child) {
    [$ours, $theirs] = stream_socket_pair(STREAM_PF_UNIX, STREAM_SOCK_STREAM, 0);
    if (($pid = pcntl_fork()) === 0) {
        fwrite($theirs, next_keys() . "\n");
        exit;
    }
    pcntl_waitpid($pid, $status);
    $keys[] = trim(fgets($ours));
}
$keys[] = next_keys();
echo count(array_unique(str_split(implode($keys), 12))), " distinct keys\n";
?>
--EXPECT--
12 distinct keys
