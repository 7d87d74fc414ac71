#pragma once

#include "cli/exit_code.hpp"
#include "lockhit/replay/explain.hpp"

#include <string>
#include <vector>

namespace lockhit::cli {

/// Explains the first desync in the replays of one match. It throws if they cannot be used.
DesyncFinding explain_files(const std::vector<std::string>& files, const SimulationFactory& factory);
[[nodiscard]] ExitCode exit_code_of(const DesyncFinding& finding);

} // namespace lockhit::cli
