#pragma once

#include "cli/command_line.hpp"
#include "lockhit/state/factory.hpp"

// The subcommands for the replays of whatever simulation `factory` makes. Each has its file in subcommands/.
namespace lockhit::cli {

void declare_info(CommandLine& line);
void declare_dump(CommandLine& line, const SimulationFactory& factory);
void declare_desync(CommandLine& line, const SimulationFactory& factory);
void declare_view(CommandLine& line, const SimulationFactory& factory);
void declare_why(CommandLine& line, const SimulationFactory& factory);
/// The `lockhit` program declares these two itself, with more arguments.
void declare_replay_verify(CommandLine& line, const SimulationFactory& factory);
void declare_replay_synctest(CommandLine& line, const SimulationFactory& factory);

} // namespace lockhit::cli
