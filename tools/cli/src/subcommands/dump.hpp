#pragma once

#include "cli/exit_code.hpp"
#include "lockhit/state/factory.hpp"

#include <cstdint>
#include <string>

namespace lockhit::cli {

/// The arguments of `lockhit dump`, as typed.
struct DumpOptions {
    std::string file;
    std::uint32_t tick = 0;
    bool json = false;
    SimulationFactory factory;
};

/// Prints every field of a replay's state at a tick.
ExitCode run_dump(const DumpOptions& options);

} // namespace lockhit::cli
