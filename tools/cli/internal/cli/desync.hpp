#pragma once

#include "cli/exit_code.hpp"
#include "lockhit/replay/explain.hpp"

#include <string>
#include <vector>

namespace lockhit::cli {

/// The arguments of `lockhit desync`, as typed.
struct DesyncOptions {
    std::vector<std::string> files;
    bool json = false;
    SimulationFactory factory;
};

/// Explains the first desync in the replays of one match.
ExitCode run_desync(const DesyncOptions& options);

Result<DesyncFinding> explain_files(const std::vector<std::string>& files, const SimulationFactory& factory);
[[nodiscard]] ExitCode exit_code_of(const DesyncFinding& finding);

} // namespace lockhit::cli
