#pragma once

#include "command_line.hpp"
#include "lockhit/state/factory.hpp"

namespace lockhit::cli {

/// `verify`, `info`, `dump` and `desync`, for the simulations that `factory` makes.
void declare_replay_commands(CommandLine& line, const SimulationFactory& factory);

} // namespace lockhit::cli
