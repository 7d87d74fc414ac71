#!/usr/bin/env bash
# Records tests/golden/ again and pins the selftest's fight again, after a deliberate change to combat or to the
# replay format. Only for results that no release has yet promised: see docs/determinism.md.
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/build_settings.sh"
cd "$root"

configure --preset release >/dev/null
cmake --build --preset release --target lockhit

pin=$({ build/bin/lockhit selftest || true; } |
    sed -nE 's/^fight +differs: got hash ([0-9a-f]{16}), deaths ([0-9]+);.*/{0x\1, \2}/p')
if [[ $pin ]]; then
    pinned=$(sed -E "s/\.fight = \{.*\}/.fight = $pin/" core/src/selftest/pinned.hpp)
    echo "$pinned" >core/src/selftest/pinned.hpp
    echo "The selftest's fight, as a hash and a number of deaths, is now $pin."
    cmake --build --preset release --target lockhit
fi
build/bin/lockhit selftest

build/bin/lockhit run arena --seed 11 --ticks 1800 -o tests/golden/arena.lhr
build/bin/lockhit run battle --seed 12 --ticks 300 --units 300 -o tests/golden/battle.lhr

cmake --build --preset release --target record-skirmish record-game
cd tests/golden
"$root/build/bin/record-skirmish"
(cd game && "$root/build/bin/record-game")
# A match with a desync exits with 1.
"$root/build/bin/lockhit" match rules --ticks 60 --latency 30 --inject '1:2:unit[0].health:-25' -o desync || (($? == 1))
rm desync/seat0.lhr
