#pragma once

#include "cli/exit_code.hpp"
#include "scenarios/setup.hpp"

namespace lockhit::cli {

/// The arguments of `lockhit run`, as typed.
struct RunOptions {
    scenarios::Choice choice;
    std::optional<std::uint32_t> ticks;
    std::optional<std::string> output;
    bool events = false;
    bool json = false;
};

/// Plays a scenario, records it if asked, and prints what came of it.
ExitCode run_scenario(const RunOptions& options);

} // namespace lockhit::cli
