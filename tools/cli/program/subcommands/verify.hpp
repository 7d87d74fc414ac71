#pragma once

#include "cli/verify.hpp"

namespace lockhit::cli {

/// The arguments of `lockhit verify`, as typed.
struct WorldVerifyOptions {
    VerifyOptions verify;
    std::vector<std::string> rules;
    std::string encoding;
    bool result = false;
};

/// `run_verify` for a plain `World`, whose rules can come from files and whose matches have a score.
ExitCode run_world_verify(const WorldVerifyOptions& options);

} // namespace lockhit::cli
