#!/usr/bin/env bash
# Checks one target for tools/platforms.sh, which has built it and run the reference.
#
#   check_target.sh WORK TARGET [NAME...]      the replay of the Nth name is WORK/replays/N.lhr
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/../build_settings.sh"
work=$1 target=$2 names=("${@:3}")
# shellcheck source=tools/platforms/targets.sh
source "$root/tools/platforms/targets.sh"
describe_target "$target"
log=$work/$target.log
failed=0
lines=

# Targets run side by side, so each prints its lines in one piece. The row is a failure unless $1 is "pass".
row() {
    [[ $1 == pass ]] || failed=1
    printf -v lines '%s%-18s %-11s %-16s  %s\n' "$lines" "$target" "$2" "$3" "$4"
}
trap 'printf %s "$lines"' EXIT

give_up() {
    row fail FAILED - "$1; $log ends:"$'\n'"$(tail -n 25 "$log")"
    exit 1
}

probe() {
    timeout 1800 "${runner[@]}" "$work/$target/$program" "$@" 2>>"$log" </dev/null | tr -d '\r'
}

reference_probe() {
    "$work/$reference/probe" "$@" 2>>"$log"
}

# Adds the row for a verdict of "STATUS HASH [CAUSE]", which passes if it starts with the words in $1.
judge() {
    local status hash cause
    read -r status hash cause <<<"$2"
    [[ "$status $hash " == "$1 "* ]] || cause="expected $1${cause:+; $cause}"
    row "$([[ "$status $hash " == "$1 "* ]] && echo pass)" "${status:-FAILED}" "${hash:--}" "$3${cause:+: $cause}"
}

verify_replays() {
    local i wanted
    for i in "${!names[@]}"; do
        # That file has a gap. A wrong hash on either side of it would make it a desync.
        [[ ${names[i]} == tests/golden/reconnect.lhr ]] && wanted=incomplete || wanted=ok
        judge "$wanted" "$(probe verify "$((i + 1)).lhr" "$@")" "${names[i]}${1:+, with kernel $1 forced}"
    done
}

[[ -e $work/$target/built ]] || give_up "it cannot be built"
cd "$work/replays"

kernels=$(probe kernels) || give_up "it cannot be run"
grep -qx -- "$kernel" <<<"$kernels" || row fail FAILED - "it has no $kernel kernel"
judge ok "$(probe selftest)" "selftest, with the kernels ${kernels//$'\n'/ }"
verify_replays

# Every target plays the same seeded match from the start of the first replay.
probe record 1.lhr "$target.lhr" || give_up "it cannot record"
read -r _ final_hash _ < <(reference_probe verify "$reference.lhr") || true
judge "ok $final_hash" "$(reference_probe verify "$target.lhr")" "its own recording, verified by $reference"

if [[ $target == "$reference" ]]; then
    for forced in $kernels; do
        [[ $forced == plain ]] || verify_replays "$forced"
    done
fi

# A check that cannot fail proves nothing, so each target must notice exactly the planted faults that suit it.
for fault in byte-order pointer-width; do
    [[ $target != "$reference" ]] || probe plant "$fault" "$fault.lhr" || give_up "it cannot record"
    verdict=$(probe verify "$fault.lhr") || true
    if [[ $fault == "$trips_on" ]]; then
        judge desync "${verdict%% *}" "a planted dependence on $fault, which must fail here"
    elif [[ $verdict != ok* ]]; then
        judge ok "$verdict" "a planted dependence on $fault, which must pass here"
    fi
done

[[ $target != windows ]] || wineserver --wait
exit $failed
