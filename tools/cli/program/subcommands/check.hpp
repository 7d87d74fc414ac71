#pragma once

#include "cli/exit_code.hpp"

#include <string>
#include <vector>

namespace lockhit::cli {

/// The arguments of `lockhit check`, as typed.
struct CheckOptions {
    std::vector<std::string> paths;
    std::string encoding;
    std::vector<std::string> hooks;
    bool json = false;
};

/// Loads rules files, and prints their hash or all their errors.
ExitCode run_check(const CheckOptions& options);

} // namespace lockhit::cli
