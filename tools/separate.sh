#!/usr/bin/env bash
# Compiles each file of the source by itself, so that an include that a unity build hides is missed. The core is
# compiled as a game without exceptions and RTTI would. Nothing is written, which halves the time.
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/build_settings.sh"
cd "$root"

tools/packages.sh command tests sanitizers
configure --preset separate >/dev/null
jq -j '.[] | .command + " -fsyntax-only" + (if .command | contains("/lockhit_core.dir/") then " -fno-exceptions -fno-rtti" else "" end) + "\u0000"' \
    build-separate/compile_commands.json | (cd build-separate && xargs -0 -n 1 -P "$jobs" sh -c)
echo "Each of the $(jq length build-separate/compile_commands.json) files compiles by itself."
