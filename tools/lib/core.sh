# Builds the core without PHP, for its unit tests and fuzzers. Source it after common.sh.
# shellcheck shell=bash disable=SC2154

# build_core NAME 'PROGRAM...' [FLAG...]: builds programs of tests/unit/core.mk in $work/core-NAME, and prints that path.
# The flags reach the compiler and the linker. CXX, CPPFLAGS, LDFLAGS and PKG_CONFIG_PATH have their usual meaning.
build_core() {
    local tree=$work/core-$1 flags=${*:3} programs
    read -ra programs <<<"$2"
    local settings="${CXX:-} ${CPPFLAGS:-} ${LDFLAGS:-} ${PKG_CONFIG_PATH:-} $flags"
    need g++ make pkg-config catch2 zlib1g-dev libhwy-dev libisal-dev
    if [[ $(cat "$tree/settings" 2>/dev/null) != "$settings" ]]; then
        rm -rf "$tree"
        mkdir -p "$tree"
        echo "$settings" >"$tree/settings"
    fi
    make -s -k -j"$jobs" -C "$tree" -f "$root/tests/unit/core.mk" ROOT="$root" FLAGS="$flags" "${programs[@]}" >&2 ||
        die "The build failed in $tree"
    echo "$tree"
}

# run_unit NAME [FLAG...]: builds and runs the unit tests with Highway and ISA-L, then with neither.
run_unit() {
    local program tree
    tree=$(build_core "$1" "unit unit-portable" "${@:2}") || return
    for program in unit unit-portable; do
        step "Core tests: $program ($1)"
        "$tree/$program" || return
    done
}
