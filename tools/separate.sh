#!/usr/bin/env bash
# Compiles each file of the libraries by itself, as a game's build does, to show a missing include that a unity build
# hides. The core is compiled without exceptions and RTTI. No object files are written.
#
#   tools/separate.sh [--full]      --full adds the tools, which are otherwise always built as one file each
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/build_settings.sh"
cd "$root"

tools/packages.sh command tests sanitizers
configure --preset separate >/dev/null
[[ ${1-} == --full ]] && targets=. || targets='lockhit_(core|rules|replay|enet)[.]dir'
commands=$(jq -r --arg targets "$targets" '.[].command | select(test($targets)) | . + " -fsyntax-only"' \
    build-separate/compile_commands.json | sed '/lockhit_core[.]dir/s/$/ -fno-exceptions -fno-rtti/')
(cd build-separate && xargs -d '\n' -n 1 -P "$jobs" sh -c <<<"$commands")
echo "Each of the $(wc -l <<<"$commands") files compiles by itself."
