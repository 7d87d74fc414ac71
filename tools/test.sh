#!/usr/bin/env bash
# Installs what is missing, builds everything in build/ and runs the tests.
#
#   tools/test.sh [CMAKE OPTION...]
set -euo pipefail
# shellcheck source=tools/build_settings.sh
source "$(dirname "$0")/build_settings.sh"
cd "$root"

tools/packages.sh command tests
configure --preset release "$@"
cmake --build --preset release
if [[ ! -e build/tests/math/CTestTestfile.cmake ]]; then
    echo "The tests were not built: they need Catch2 2 or 3, and LOCKHIT_TESTS=ON." >&2
    exit 2
fi
ctest --preset release
