#!/usr/bin/env bash
# Has clang-cl read every source of the libraries and the command, with the flags that CMake gives it for MSVC's target.
# MSVC's own headers cannot be had, so zig's stand in for them, and no code is made. It needs LOCKHIT_FETCH_FROM.
set -euo pipefail
# shellcheck source=tests/release/settings.sh
source "$(dirname "$0")/settings.sh"
"$root/tools/packages.sh" clang-cl

# MinGW's headers need GCC's macros.
c_flags="/clang:-fgnuc-version=12 -imsvc $zig_library/libc/include/any-windows-any -D_UCRT"
library=(-D_LIBCPP_{NO_VCRUNTIME,PSTL_BACKEND_SERIAL,ABI_VERSION=1,ABI_NAMESPACE=__1,HARDENING_MODE=_LIBCPP_HARDENING_MODE_NONE}
    -D_LIBCPP_HAS_{THREADS,MONOTONIC_CLOCK,FILESYSTEM,LOCALIZATION,WIDE_CHARACTERS,UNICODE,RANDOM_DEVICE}"=1" -D_strtold_l=_strtod_l)
# What libc++ and Clang's intrin.h expect of MSVC's math.h and setjmp.h.
{
    printf 'template <class T> bool %s(T);\n' isnan isinf isfinite signbit
    printf '#define _INC_SETJMP\ntypedef int jmp_buf[64];\n'
} >"$scratch/msvc.h"
quietly configure -S "$root" -B "$scratch/build" -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_{C,CXX}_COMPILER=clang-cl-19 \
    -DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY -DCMAKE_AR="$(command -v llvm-lib-14)" \
    -DCMAKE_C_FLAGS="$c_flags" -DCMAKE_CXX_FLAGS="/EHsc /FI$scratch/msvc.h /clang:-isystem$zig_library/libcxx/include $c_flags ${library[*]}" \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DLOCKHIT_FETCH=always -DLOCKHIT_{TESTS,BENCH}=OFF -DLOCKHIT_WERROR=ON
cd "$scratch/build"
commands=$(jq -r '.[].command | select(test("lockhit_fetched_[a-z]*[.]dir") | not) | sub(" /Fo.* -c "; " /Zs ")' compile_commands.json)
# This file has both windows.h and intrin.h, and MinGW's and Clang's define the same functions.
commands=$(awk '/command_line[.]cpp/ { sub(" /Zs ", " -D__INTRIN_H&") } 1' <<<"$commands")
xargs -d '\n' -n 1 -P "$jobs" sh -c <<<"$commands"
echo "clang-cl accepts each of the $(wc -l <<<"$commands") files."
