#pragma once

#include "cli/exit_code.hpp"

namespace lockhit::cli {

/// The arguments of `lockhit selftest`.
struct SelftestOptions {
    bool json = false;
};

/// Checks this build and device against pinned answers, and prints a line for each part.
ExitCode run_selftest(const SelftestOptions& options);

} // namespace lockhit::cli
