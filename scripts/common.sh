# What the scripts share. Set `root` to the checkout before sourcing this.
# shellcheck shell=bash
: "${root:?}"

cache=${XDG_CACHE_HOME:-${HOME:-$root/build}/.cache}/redoubt
# Where SFML and Catch2 go on a system whose own are too old.
prefix=${REDOUBT_PREFIX:-$cache/sfml-2.6.2-catch2}

say() {
    printf '==> %s\n' "$*" >&2
}

fail() {
    printf '%s: %s\n' "$(basename "$0")" "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# configure PRESET [CMAKE_ARGUMENT...]
configure() {
    local found_prefix=
    if [[ -d $prefix/lib ]]; then found_prefix=$prefix; fi
    cmake -S "$root" --log-level=WARNING -DREDOUBT_PREFIX="$found_prefix" --preset "$@" >/dev/null
}

# build PRESET [CMAKE_ARGUMENT...]
build() {
    say "Building ($1)"
    configure "$@"
    (cd "$root" && cmake --build --preset "$1" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}")
}

# listening_address LOG PID: waits until the server with that log has started, and prints its address.
listening_address() {
    local tries address
    for ((tries = 0; tries < 600; ++tries)); do
        address=$(sed -n 's/.* listening address=\([^ ]*\) .*/\1/p' "$1")
        if [[ -n $address ]]; then
            echo "$address"
            return
        fi
        kill -0 "$2" 2>/dev/null || break
        sleep 0.1
    done
    cat "$1" >&2
    fail "the server did not start"
}

# bots_play COUNT COMMAND...: runs a redoubt-bots command to see that play works, however busy the machine is.
bots_play() {
    local count=$1 summary status=0
    local checks=("joined>=$count" "dropped==0" "checksum_mismatches==0" "shots>0")
    shift
    summary=$("$@" --count "$count" --quiet --no-default-thresholds "${checks[@]/#/--threshold=}") || status=$?
    echo "$summary"
    # Status 3 says that the timings are void, and none of these checks is about time.
    ((status == 0)) || ((status == 3 && $(grep -c '^ *met ' <<<"$summary") == ${#checks[@]}))
}
