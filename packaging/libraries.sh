# Finds the shared libraries that programs load, and their licences.
# shellcheck shell=bash

# libraries_of PROGRAM...: their paths, a line each, with the dynamic loader.
libraries_of() {
    ldd "$@" | sed -n 's|^\t\([^/]* => \)\?\(/.*\) (0x[0-9a-f]*)$|\2|p' | sort -u
}

# package_of LIBRARY: the Debian package that holds it. Fails if there is none.
package_of() {
    local path
    path=$(realpath "$1")
    { dpkg-query --search "$path" || dpkg-query --search "${path#/usr}"; } 2>/dev/null | sed -n '/^diversion /!{s/:.*//p;q}' | grep .
}

# copy_licence LIBRARY FOLDER: of a library from a Debian package or a conda prefix.
copy_licence() {
    local package record
    if package=$(package_of "$1"); then
        install -D --mode=644 "/usr/share/doc/$package/copyright" "$2/licenses/$package"
    elif record=$(grep -ls "\"lib/$(basename "$1")\"" "$(dirname "$1")"/../conda-meta/*.json); then
        mkdir -p "$2/licenses"
        {
            grep '"license":' "$record"
            find "$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$record")/info" -path '*/licenses/*' -type f -exec cat {} + || true
        } >"$2/licenses/$(basename "$record" .json)"
    fi
}
