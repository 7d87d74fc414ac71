#pragma once

#include "cli/exit_code.hpp"
#include "lockhit/replay/explain.hpp"

namespace lockhit::cli {

[[nodiscard]] ExitCode exit_code_of(const DesyncFinding& finding);

} // namespace lockhit::cli
