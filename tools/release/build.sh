#!/usr/bin/env bash
# Builds the C library, with all that it needs inside it, as OUT/native/TARGET/. See docs/shipping.md.
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/../build_settings.sh"

from_linux=(linux-x64 win-x64 osx browser-wasm)
with_an_sdk=(android-arm64 android-arm android-x64 ios-arm64)
usage="Usage: tools/release/build.sh OUT [TARGET...]
Targets: ${from_linux[*]}, which are the default
With the NDK in ANDROID_NDK_HOME, or on a Mac: ${with_an_sdk[*]}
With LOCKHIT_CSV=OFF in the environment, the libraries leave out libcsv and read no CSV."

refuse() {
    printf 'build.sh: %s\n%s\n' "$1" "$usage" >&2
    exit 2
}

[[ ${1-} != -h && ${1-} != --help ]] || { echo "$usage" && exit; }
[[ ${1-} && $1 != -* ]] || refuse "the first argument is the folder to fill"
targets=("${@:2}")
((${#targets[@]})) || targets=("${from_linux[@]}")
for target in "${targets[@]}"; do
    [[ " ${from_linux[*]} ${with_an_sdk[*]} " == *" $target "* ]] || refuse "there is no target \"$target\""
    [[ $target != android-* || -d ${ANDROID_NDK_HOME-} ]] || refuse "$target needs the NDK's folder in ANDROID_NDK_HOME"
    [[ $target != ios-* ]] || command -v xcrun >/dev/null || refuse "$target needs a Mac with Xcode"
done
[[ ${LOCKHIT_CSV:=ON} =~ ^(ON|OFF)$ ]] || refuse "LOCKHIT_CSV is \"$LOCKHIT_CSV\", and not ON or OFF"
mkdir -p "$1/native"
out=$(cd "$1" && pwd)
native=$out/native
[[ ! -d ${LOCKHIT_FETCH_FROM-} ]] || LOCKHIT_FETCH_FROM=$(cd "$LOCKHIT_FETCH_FROM" && pwd)
cd "$root"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for tool in cmake ninja ar python3; do
    command -v $tool >/dev/null || { tools/packages.sh release && break; }
done
# shellcheck source=tools/release/zig.sh
source tools/release/zig.sh

# Builds a preset, perhaps through a wrapper of cmake, and copies what it leaves to a folder. CMake holds on to its
# first compiler and options, so a build that had another `toolchain` or other options begins again.
build() {
    local options=(-DLOCKHIT_FETCH_FROM="${LOCKHIT_FETCH_FROM-}") stamp=build-$1/made-with.txt
    [[ $LOCKHIT_CSV == ON ]] || options+=(-DLOCKHIT_CSV=OFF)
    [[ -f $stamp && $(<"$stamp") == "$toolchain ${options[*]}" ]] || rm -rf "build-$1"
    "${@:3}" cmake --log-level=WARNING --preset "$1" "${options[@]}" >/dev/null
    echo "$toolchain ${options[*]}" >"$stamp"
    cmake --build "build-$1"
    cp -R "build-$1/native" "$2"
}

# Adds a section to a target's notices: its folder, a title and the licence's files.
add_notice() {
    printf '\n======== %s ========\n\n' "$2" | cat - "${@:3}" >>"$1/THIRD-PARTY-NOTICES.txt"
}

add_notice_of_cxx_library() {
    add_notice "$1" "LLVM's libc++, libc++abi and libunwind" "$zig_library"/lib{cxx,cxxabi,unwind}/LICENSE.TXT
}

# A Linux game has GCC's C++ library, and this code needs LLVM's. So it is linked in here, and every name but those
# of the C interface is made local. libcsv stays apart, since its licence lets a user replace it.
seal_static_library() {
    local archive=$1/liblockhit_c.a members=("$scratch/lockhit_c.o") runtime
    echo 'int main() { throw 0; }' >"$scratch/empty.cpp"
    mapfile -t runtime < <(ZIG_VERBOSE_LINK=1 ZIG_LOCAL_CACHE_DIR=$scratch/cache zig c++ -target x86_64-linux-gnu.2.17 \
        -O2 -g0 -s -shared -fPIC "$scratch/empty.cpp" -o "$scratch/empty.so" 2>&1 | tail -n 1 |
        sed 's, /,\n/,g' | grep -E '/lib(c\+\+|c\+\+abi|unwind)\.a$')
    if [[ $LOCKHIT_CSV == ON ]]; then
        (cd "$scratch" && ar x "$archive" libcsv.c.o && ar d "$archive" libcsv.c.o)
        members+=("$scratch/libcsv.c.o")
    fi
    ld --relocatable --force-group-allocation --strip-debug -o "$scratch/lockhit_c.o" \
        --whole-archive "$archive" --no-whole-archive --start-group "${runtime[@]}" --end-group
    objcopy --wildcard --keep-global-symbol='lockhit_*' "$scratch/lockhit_c.o"
    rm "$archive"
    ar qcsD "$archive" "${members[@]}"
}

for target in "${targets[@]}"; do
    echo "== $target"
    folder=$scratch/$target
    case $target in
    linux-x64)
        use_zig
        toolchain=$zig_library
        build linux-x64 "$folder"
        seal_static_library "$folder"
        add_notice_of_cxx_library "$folder"
        ;;
    win-x64)
        use_zig
        toolchain=$zig_library
        build win-x64 "$folder"
        add_notice_of_cxx_library "$folder"
        add_notice "$folder" "The runtime of MinGW-w64" "$zig_library/libc/mingw/COPYING"
        ;;
    osx)
        use_zig
        toolchain=$zig_library
        command -v lipo >/dev/null || tools/packages.sh macos
        build osx-x64 "$scratch/intel"
        build osx-arm64 "$folder"
        for file in liblockhit_c.dylib liblockhit_c.a; do
            "$(command -v lipo || echo llvm-lipo-14)" -create "$scratch/intel/$file" "$folder/$file" -output "$scratch/$file"
            mv "$scratch/$file" "$folder"
        done
        add_notice_of_cxx_library "$folder"
        ;;
    browser-wasm)
        command -v emcmake >/dev/null || tools/packages.sh web
        toolchain="$(command -v emcmake) $(emcc -dumpversion)"
        build browser-wasm "$folder" emcmake
        ;;
    android-*)
        toolchain="$ANDROID_NDK_HOME $(<"$ANDROID_NDK_HOME/source.properties")"
        build "$target" "$folder"
        add_notice "$folder" "The C++ library of Android's NDK" "$ANDROID_NDK_HOME/NOTICE.toolchain"
        ;;
    *)
        toolchain=$(xcrun clang --version)
        build "$target" "$folder"
        ;;
    esac
    rm -rf "${native:?}/$target"
    mv "$folder" "$native"
done

mkdir -p "$native/include/lockhit"
cp tools/bindings/c/include/lockhit/lockhit.h "$native/include/lockhit"
# Every section that any target in the folder has, once.
awk 'FNR == 1 { wanted = NR == 1 } /^======== .* ========$/ { wanted = !seen[$0]++ } wanted' \
    "$native"/*/THIRD-PARTY-NOTICES.txt >"$native/THIRD-PARTY-NOTICES.txt"

tools/release/unity.py "$out"
if [[ ! $(find "$native" -name '*.so' -o -name '*.dylib' -o -name '*.dll') ]]; then
    echo "There is no NuGet package, since none of these targets has a shared library."
elif ! command -v micromamba dotnet >/dev/null; then
    echo "There is no NuGet package, since it needs the .NET SDK, or micromamba to install it."
else
    tools/release/nuget.sh "$out"
fi
