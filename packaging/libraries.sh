# Finds the shared libraries that programs load, and their licences.
# shellcheck shell=bash

# libraries_of PROGRAM...: their paths, a line each, with the dynamic loader.
libraries_of() {
    ldd "$@" | sed -n 's|^\t\([^/]* => \)\?\(/.*\) (0x[0-9a-f]*)$|\2|p' | sort -u
}

# package_of LIBRARY: the Debian package that holds it, which may list it with or without /usr.
package_of() {
    local path
    path=$(realpath "$1")
    dpkg-query --search "$path" "${path#/usr}" 2>/dev/null | sed -n '/^diversion /!{s/:.*//p;q}' || true
}

# copy_licence LIBRARY FOLDER: of a library from a conda prefix or a Debian package.
copy_licence() {
    local record package unpacked
    mkdir -p "$2/licenses"
    if record=$(grep -ls "\"lib/$(basename "$1")\"" "$(dirname "$1")"/../conda-meta/*.json); then
        unpacked=$(sed -n 's/.*"extracted_package_dir": "\(.*\)".*/\1/p' "$record")
        {
            grep '"license":' "$record"
            find "$unpacked/info" -path '*/licenses/*' -type f -exec cat {} + || true
        } >"$2/licenses/$(basename "$record" .json)"
    elif package=$(package_of "$1") && [[ -n $package ]]; then
        install --mode=644 "/usr/share/doc/$package/copyright" "$2/licenses/$package"
    fi
}
