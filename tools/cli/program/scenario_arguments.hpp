#pragma once

#include "cli/command_line.hpp"
#include "scenarios/setup.hpp"

namespace lockhit::cli {

/// The arguments of every subcommand that plays a scenario. A source that is already set is the default.
void add_scenario_arguments(const Arguments& command, scenarios::Choice& choice,
                            const char* help = "moba, arena, battle, a rules file or a folder of them");

/// Loads the scenario, unless writing `output` would overwrite one of its files.
Result<scenarios::Setup> load_scenario(const scenarios::Choice& choice,
                                       const std::optional<std::string>& output);

} // namespace lockhit::cli
