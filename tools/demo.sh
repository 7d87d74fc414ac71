#!/usr/bin/env bash
# Installs what is missing, builds build/bin/lockhit, plays the built-in MOBA, verifies its replay and
# writes it as a page to watch.
#
#   tools/demo.sh [CMAKE OPTION...]
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/build_settings.sh"
cd "$root"

show_and_run() {
    printf '\n$ %s\n' "$*"
    "$@"
}

tools/packages.sh command
configure --preset release "$@"
cmake --build --preset release --target lockhit
show_and_run build/bin/lockhit run moba -o build/moba.lhr
show_and_run build/bin/lockhit verify build/moba.lhr
show_and_run build/bin/lockhit view build/moba.lhr -o build/moba.html
