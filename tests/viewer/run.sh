#!/usr/bin/env bash
# Tests the viewer's pages in headless Chromium and Firefox, and leaves screenshots in build/viewer-test.
# It needs what tools/test.sh builds, and installs the rest.
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/../../tools/build_settings.sh"

"$root/tools/packages.sh" viewer
mkdir -p "$root/build/viewer-test"
cd "$root/build/viewer-test"
[[ -d node_modules/playwright-core ]] || npm install --prefix . --no-save --silent playwright-core@1.64.1
LOCKHIT=$root/build/bin/lockhit CHROMIUM=${CHROMIUM:-$(command -v chromium)} \
    FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)} NODE_PATH=$PWD/node_modules \
    node --test "$root"/tests/viewer/*_test.js
