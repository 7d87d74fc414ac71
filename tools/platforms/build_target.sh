#!/usr/bin/env bash
# Builds one target for tools/platforms.sh, and leaves the file WORK/TARGET/built if that worked.
#
#   build_target.sh WORK TARGET [--full]
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/../build_settings.sh"
work=$1 target=$2
# shellcheck source=tools/platforms/targets.sh
source "$root/tools/platforms/targets.sh"
describe_target "$target"

# The probe runs no lockstep. So usually it is compiled only for wasm, which has 32 bits and the oldest toolchain.
[[ ${3-} == --full || $target == wasm ]] && skip_lockstep=OFF || skip_lockstep=ON

rm -f "$work/$target/built"
exec >"$work/$target.log" 2>&1
if configure -S "$root/tools/platforms" -B "$work/$target" -DCMAKE_BUILD_TYPE=None "${options[@]}" \
    -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_CXX_FLAGS="$flags" -DCMAKE_EXE_LINKER_FLAGS="$link_flags" \
    -DPROBE_SKIPS_LOCKSTEP="$skip_lockstep" && cmake --build "$work/$target"; then
    touch "$work/$target/built"
fi
