# Counts the results of several phpt runs. Source it after common.sh.
# shellcheck shell=bash disable=SC2154

passed=0
failed=0

# check NAME COMMAND...: counts the command as one test.
check() {
    if "${@:2}"; then
        passed=$((passed + 1))
    else
        echo "FAILED: $1" >&2
        failed=$((failed + 1))
    fi
}

# count_phpt MODULE [RUN_TESTS_ARGUMENT...]: run_phpt, with each test counted. One that is skipped has failed.
count_phpt() {
    local results status name
    results=$(mktemp)
    run_phpt "$@" -n --set-timeout 600 -W "$results" || echo "FAILED run-tests.php" >>"$results"
    while read -r status name; do
        check "$name ($status)" test "$status" = PASSED
    done <"$results"
    rm -f "$results"
}

# Ends a suite.
summarize() {
    printf '\n%d passed, %d failed\n' "$passed" "$failed"
    ((passed > 0 && failed == 0))
}
