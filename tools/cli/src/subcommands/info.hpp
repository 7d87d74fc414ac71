#pragma once

#include "cli/exit_code.hpp"

#include <string>

namespace lockhit::cli {

/// The arguments of `lockhit info`, as typed.
struct InfoOptions {
    std::string file;
    bool json = false;
};

/// Prints what a replay of any simulation holds, without simulating it.
ExitCode run_info(const InfoOptions& options);

} // namespace lockhit::cli
