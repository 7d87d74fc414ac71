#pragma once

#include "exit_code.hpp"
#include "lockhit/state/factory.hpp"

#include <optional>
#include <string>
#include <vector>

namespace lockhit::cli {

/// The arguments of `lockhit verify`, as typed.
struct VerifyOptions {
    std::vector<std::string> paths;
    std::optional<unsigned> jobs;
    bool json = false;
    SimulationFactory factory;
};

/// Re-simulates each replay, and prints the verdicts in the order given.
ExitCode run_verify(const VerifyOptions& options);

} // namespace lockhit::cli
