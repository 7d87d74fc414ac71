#pragma once

#include "cli/exit_code.hpp"
#include "lockhit/state/factory.hpp"

#include <optional>
#include <string>

namespace lockhit::cli {

inline constexpr const char* synctest_summary = "Find state that is missing from the snapshot";

/// The arguments of `synctest` on a replay, as typed.
struct SyncTestOptions {
    std::string file;
    std::optional<std::uint32_t> ticks;
    bool json = false;
    SimulationFactory factory;
};

/// Runs a replay's commands from its start, up to any resume, through a `SyncTest`.
ExitCode run_synctest(const SyncTestOptions& options);

/// The commands of the next tick, or nothing at the end.
using NextCommands = std::function<std::optional<std::span<const Command>>()>;

/// The same for any simulation and commands. It reads all the options but `file`.
ExitCode sync_test_and_report(Simulation& simulation, const NextCommands& next,
                              const SyncTestOptions& options);

} // namespace lockhit::cli
