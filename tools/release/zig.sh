# shellcheck shell=bash disable=SC2034,SC2154 # It shares its variables with the scripts that source it.

# Puts zig on the PATH, and sets `zig_library` to the folder of its C and C++ libraries. micromamba installs the pinned
# version from conda-forge, unless that one is there already.
use_zig() {
    local version=0.15.2 prefix=$root/build-zig
    if [[ $(zig version 2>/dev/null) != "$version" ]]; then
        if [[ ! -x $prefix/bin/zig ]]; then
            if ! command -v micromamba >/dev/null; then
                echo "This needs zig $version on the PATH, or micromamba to install it." >&2
                exit 2
            fi
            micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge "zig=$version" >&2
        fi
        # The rest of that folder would hide the system's own tools.
        mkdir -p "$prefix/only"
        ln -sf ../bin/zig "$prefix/only"
        PATH=$prefix/only:$PATH
    fi
    # zig gives a folder below this one by its relative path.
    zig_library=$(cd "$(zig env | sed -n 's/^ *\.lib_dir = "\(.*\)",$/\1/p')" && pwd)
}
