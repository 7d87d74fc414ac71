#!/usr/bin/env bash
# Builds lockhit::core and lockhit::replay for eight platforms, and checks that each gets every hash of the golden
# replays and of any given. --full adds three more sets of flags. It needs an x86-64 host. See docs/determinism.md.
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/build_settings.sh"
work=$root/build-platforms
# shellcheck source=tools/platforms/targets.sh
source "$root/tools/platforms/targets.sh"

usage="Usage: tools/platforms.sh [--full | --only TARGET...] [FILE.lhr...]
Targets: ${all_targets[*]}"

refuse() {
    printf 'platforms.sh: %s\n%s\n' "$1" "$usage" >&2
    exit 2
}

targets=()
full=
files=("$root"/tests/golden/*.lhr)
while (($#)); do
    case $1 in
    -h | --help) echo "$usage" && exit ;;
    --full) full=--full targets=("${all_targets[@]}") ;;
    --only)
        (($# > 1)) || refuse "--only needs a target"
        (describe_target "$2") || refuse "there is no target ${2@Q}"
        targets+=("$2")
        shift
        ;;
    -*) refuse "there is no option ${1@Q}" ;;
    *)
        [[ -f $1 && -r $1 ]] || refuse "${1@Q} is not a file that can be read"
        files+=("$1")
        ;;
    esac
    shift
done
((${#targets[@]})) || targets=("${platforms[@]}")

"$root/tools/packages.sh" command platforms

# Plain names in one folder, since Wine and Node do not take every path. A given file may be one from the last run.
mkdir -p "$work/include"
replays=$(mktemp -d "$work/replays.XXXXXX")
names=()
for file in "${files[@]}"; do
    name=${file#"$root"/}
    names+=("${name//[[:cntrl:]]/?}")
    cp -- "$file" "$replays/${#names[@]}.lhr"
done
rm -rf "$work/replays"
mv "$replays" "$work/replays"
# A cross compiler must not see the host's C library, which shares a folder with these.
ln -sf /usr/include/{cereal,hwy,xxhash.h,xxh3.h} "$work/include"

mapfile -t others < <(printf '%s\n' "${targets[@]}" | sed "/^$reference\$/d")
printf '%s\n' "$reference" "${others[@]}" |
    CMAKE_BUILD_PARALLEL_LEVEL=1 xargs -P "$jobs" -I '{target}' "$root/tools/platforms/build_target.sh" "$work" '{target}' "$full"

status=0
check=("$root/tools/platforms/check_target.sh" "$work")
printf '%-18s %-11s %-16s  %s\n' target status "final hash" what
"${check[@]}" "$reference" "${names[@]}" || status=1
# The others are compared with the reference's recording.
[[ -e $work/replays/$reference.lhr ]] || exit 1
printf '%s\n' "${others[@]}" | xargs -P "$jobs" -I '{target}' "${check[@]}" '{target}' "${names[@]}" || status=1

if ((status)); then
    echo "Not every target passed." >&2
else
    echo "Every target agrees on every tick."
fi
exit $status
