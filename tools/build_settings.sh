# shellcheck shell=bash
# Sourced by the other scripts: sets `root` to the checkout, and has CMake and CTest use every core.

# shellcheck disable=SC2034 # The scripts that source this use it.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL=$jobs CTEST_PARALLEL_LEVEL=$jobs

# Runs cmake to configure a folder. One that is already configured keeps its generator.
configure() {
    if command -v ninja >/dev/null; then
        CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja} cmake --log-level=WARNING "$@"
    else
        cmake --log-level=WARNING "$@"
    fi
}
