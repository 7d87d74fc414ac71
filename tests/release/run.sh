#!/usr/bin/env bash
# Builds and checks all that a release ships, in build-release/out. It compares with what tools/test.sh has built.
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/../../tools/build_settings.sh"
cd "$root"
out=build-release/out
export LOCKHIT_FETCH_FROM=$root/build-release/sources

tests/release/debian_sources.sh "$LOCKHIT_FETCH_FROM"
tests/release/fetching.sh
tests/release/clang_cl.sh
rm -rf "$out"
tools/release/build.sh "$out"
tests/release/libraries.sh "$out" build/bin
tests/release/packages.sh "$out"
