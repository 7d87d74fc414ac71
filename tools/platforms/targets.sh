# shellcheck shell=bash disable=SC2034,SC2154 # It shares its variables with the scripts that source it.
# What tools/platforms.sh builds: eight platforms, then the first of them with other flags.

reference=x86-64-gcc
platforms=("$reference" x86-64-clang x86-32 arm64 arm32 s390x windows wasm)
all_targets=("${platforms[@]}" gcc-O0 gcc-fast-math gcc-no-highway)

# The rest of a target for another machine: the system and the processor, as CMake names them.
cross() {
    link_flags=-static
    flags+=" -isystem $work/include"
    options+=(-DCMAKE_SYSTEM_NAME="$1" -DCMAKE_SYSTEM_PROCESSOR="$2" -Dhwy_DIR="$root/tools/platforms/hwy"
        -DLOCKHIT_{XXHASH,CEREAL}_INCLUDE_DIR="$work/include")
}

# Sets how to build and run a target, a vector kernel that it must run, and the planted fault that it must trip on.
describe_target() {
    # Most take longer to compile than to run, and the tests' own build is optimised in full.
    compiler=g++ flags=-O1 link_flags='' options=() runner=() program=probe kernel=plain trips_on=''
    case $1 in
    x86-64-gcc) kernel=SSSE3 options=(-DPROBE_FORCES_KERNELS=ON) ;;
    x86-64-clang) compiler=clang++-16 kernel=SSSE3 flags="-O2 -stdlib=libc++" ;;
    x86-32)
        compiler=i686-linux-gnu-g++ runner=(qemu-i386) trips_on=pointer-width
        cross Linux i686
        ;;
    arm64)
        compiler=aarch64-linux-gnu-g++ runner=(qemu-aarch64) kernel=NEON
        cross Linux aarch64
        ;;
    arm32)
        compiler=arm-linux-gnueabihf-g++ runner=(qemu-arm) trips_on=pointer-width
        flags+=" -Wno-psabi"
        cross Linux arm
        ;;
    s390x)
        compiler=s390x-linux-gnu-g++ runner=(qemu-s390x) trips_on=byte-order
        cross Linux s390x
        ;;
    windows)
        compiler=x86_64-w64-mingw32-g++-posix runner=(wine) program=probe.exe kernel=SSSE3
        flags+=" -mssse3"
        cross Windows AMD64
        # A Windows of its own, which does not offer to download .NET and a browser.
        export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
        ;;
    wasm)
        compiler=em++ runner=(node) program=probe.js kernel=WASM trips_on=pointer-width
        flags+=" -fexceptions -msimd128"
        cross Emscripten x86
        options+=(--toolchain /usr/share/emscripten/cmake/Modules/Platform/Emscripten.cmake)
        link_flags="-sSINGLE_FILE -sNODERAWFS -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME"
        export NODE_PATH=/usr/share/nodejs
        ;;
    gcc-O0) flags=-O0 ;;
    gcc-fast-math)
        # GCC 12 warns of its own AVX-512 header.
        flags="-O3 -march=native -ffast-math -Wno-uninitialized -Wno-maybe-uninitialized"
        ;;
    gcc-no-highway) flags="-O0 -funsigned-char" options=(-DLOCKHIT_HIGHWAY=OFF) ;;
    *) return 1 ;;
    esac
}
