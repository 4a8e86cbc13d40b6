# Runs the example server for the length of a script. Source it after common.sh.
# shellcheck shell=bash disable=SC2154

# start_echo_server PHP_COMMAND...: starts it on a free loopback port, with compression, and sets $url.
# It is stopped when the calling shell exits.
start_echo_server() {
    local announcement
    exec {announcement}< <(exec "$@" "$root/examples/echo-server.php" 127.0.0.1:0 --compress)
    echo_server=$!
    trap 'kill "$echo_server"' EXIT
    # shellcheck disable=SC2034
    read -r _ _ url <&"$announcement" || die "The echo server did not start"
}
