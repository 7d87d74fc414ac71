#!/usr/bin/env bash
# Builds and tests the project in build-newest/ against the newest Catch2 3, fmt and Highway on conda-forge.
# It needs micromamba. The other dependencies are Debian's.
#
#   tools/newest.sh [CMAKE OPTION...]
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/build_settings.sh"
cd "$root"

if ! command -v micromamba >/dev/null; then
    echo "newest.sh: micromamba is not on the PATH" >&2
    exit 2
fi
tools/packages.sh command tests

prefix=$root/build-newest/conda
echo "Installing Catch2 3, fmt and Highway from conda-forge into $prefix"
micromamba create --quiet --yes --prefix "$prefix" --override-channels --channel conda-forge 'catch2=3' fmt libhwy
micromamba list --prefix "$prefix" | grep -E '^ *(catch2|fmt|libhwy) '

configure --preset newest "$@"
for package in Catch2 fmt hwy; do
    if ! grep -qF "${package}_DIR:PATH=$prefix/" build-newest/CMakeCache.txt; then
        echo "newest.sh: CMake did not take $package from $prefix" >&2
        exit 1
    fi
done
cmake --build --preset newest
ctest --preset newest
