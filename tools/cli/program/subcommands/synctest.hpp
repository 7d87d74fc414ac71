#pragma once

#include "cli/synctest.hpp"
#include "scenarios/setup.hpp"

namespace lockhit::cli {

/// The arguments of `lockhit synctest`, as typed.
struct ScenarioSyncTestOptions {
    scenarios::Choice choice;
    SyncTestOptions test;
};

/// Plays a scenario, or a replay whose name ends in `.lhr`, through a `SyncTest`.
ExitCode run_scenario_synctest(const ScenarioSyncTestOptions& options);

} // namespace lockhit::cli
