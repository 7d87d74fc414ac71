#pragma once

#include "cli/command_line.hpp"
#include "cli/verify.hpp"

namespace lockhit::cli {

inline constexpr const char* verify_summary = "Re-simulate replays and check every hash";

/// The arguments of `verify` that suit any simulation.
void add_verify_arguments(const Arguments& command, VerifyOptions& options);

/// `info`, `dump` and `desync`, for the simulations that `factory` makes.
void declare_replay_commands(CommandLine& line, const SimulationFactory& factory);

} // namespace lockhit::cli
