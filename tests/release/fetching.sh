#!/usr/bin/env bash
# Builds and installs all of lockhit for Windows with a compiler and CMake alone, from the sources in the folder
# LOCKHIT_FETCH_FROM. zig sees none of this machine's packages. Then runs it, and a game that finds the install, under Wine.
set -euo pipefail
# shellcheck source=tests/release/settings.sh
source "$(dirname "$0")/settings.sh"
[[ -d ${LOCKHIT_FETCH_FROM-} ]] || fail "Set LOCKHIT_FETCH_FROM to the folder that tests/release/debian_sources.sh has filled."
for_windows=(--toolchain "$root/tools/release/zig.cmake" -DZIG_TARGET=x86_64-windows-gnu -DCMAKE_BUILD_TYPE=None)
build=$root/build-release/fetching

configure -S "$root" -B "$build" "${for_windows[@]}" -DLOCKHIT_FETCH_FROM="$LOCKHIT_FETCH_FROM" -DLOCKHIT_{TESTS,BENCH}=OFF \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DLOCKHIT_WERROR=ON
cmake --build "$build"
quietly cmake --install "$build" --prefix "$scratch/installed"
same "Dependencies fetched" 15 "$(grep -c '^======== ' "$scratch/installed/share/doc/lockhit/THIRD-PARTY-NOTICES.txt")"
"$root/tests/release/command.sh" wine "$scratch/installed/bin/lockhit.exe"

cp -r "$root/tests/package/find_package" "$scratch"
cd "$scratch/find_package"
cp "$root"/tools/examples/{first_hit.cpp,first_match.cpp,duel.c,duel.yaml} "$scratch/installed/bin/lockhit_c.dll" .
quietly configure -B build "${for_windows[@]}" -DCMAKE_FIND_ROOT_PATH="$scratch/installed" -DCMAKE_PREFIX_PATH=/
quietly cmake --build build
for program in first_hit duel first_match; do
    quietly wine build/$program.exe
done
mv duel.lhr "决斗.lhr"
quietly wine build/replay_tools.exe verify "决斗.lhr"

# A mirror of two archives that Debian keeps exactly as they were released.
mkdir "$scratch/mirror"
cp "$LOCKHIT_FETCH_FROM/archives/xxhash_0.8.3.orig.tar.gz" "$scratch/mirror/xxhash-0.8.3.tar.gz"
cp "$LOCKHIT_FETCH_FROM/archives/highway_1.2.0.orig.tar.gz" "$scratch/mirror/highway-1.2.0.tar.gz"
cp -r "$root/tests/package/add_subdirectory" "$scratch"
cd "$scratch/add_subdirectory"
ln -s "$root" lockhit
cp "$root"/tools/examples/{first_hit.cpp,duel.c} .
from_mirror=(-DLOCKHIT_FETCH=always -DLOCKHIT_FETCH_FROM="file://$scratch/mirror")
# The core needs only those two, so it does not matter that the mirror lacks others.
quietly configure -B good "${from_mirror[@]}" -DLIBRARY=lockhit::core
[[ -f $(echo good/lockhit/fetched/xxhash-*/xxhash.h) ]] || fail "xxHash was not unpacked."
refused_with "lockhit::rules needs fmt, but file://$scratch/mirror/fmt-10.1.1.tar.gz cannot be downloaded" \
    configure -B good -DLIBRARY=lockhit::rules
echo tampered >>"$scratch/mirror/xxhash-0.8.3.tar.gz"
refused_with "xxhash-0.8.3.tar.gz has the SHA-256" configure -B bad "${from_mirror[@]}" -DLIBRARY=lockhit::core
echo "Fetching works."
