#!/usr/bin/env bash
# Fuzzes each parser in turn, on one core, under the sanitizers. What it learns stays in build-sanitize/fuzz/ for the
# next run, and so does any input that shows a fault.
#
#   tools/fuzz.sh [SECONDS] [TARGET...]      by default 600 seconds each, and every target
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/build_settings.sh"
cd "$root"

seconds=600
if [[ ${1-} =~ ^[1-9][0-9]*$ ]]; then
    seconds=$1
    shift
fi

tools/packages.sh command tests sanitizers
configure --preset sanitize >/dev/null
cmake --build --preset sanitize --target lockhit-fuzz
mkdir -p build-sanitize/fuzz
cd build-sanitize/fuzz

mapfile -t all < <(../bin/lockhit-fuzz)
(($# != 0)) || set -- "${all[@]}"
for target in "$@"; do
    if [[ " ${all[*]} " != *" $target "* ]]; then
        echo "There is no target \"$target\". There are: ${all[*]}." >&2
        exit 2
    fi
done

export UBSAN_OPTIONS=print_stacktrace=1
status=0
for target in "$@"; do
    if ../bin/lockhit-fuzz --target="$target" -max_total_time="$seconds" -artifact_prefix="$target-" >"$target.log" 2>&1; then
        printf '%-13s no finding: %s\n' "$target" "$(tail -n 1 "$target.log")"
    else
        status=1
        tail -n 60 "$target.log"
        printf '%-13s FINDING: see %s\n' "$target" "$PWD/$target.log"
    fi
done
exit $status
