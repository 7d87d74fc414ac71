#include "subcommands/synctest.hpp"

#include "cli/console.hpp"
#include "replay/extension.hpp"
#include "scenarios/bots.hpp"

namespace lockhit::cli {

ExitCode run_scenario_synctest(const ScenarioSyncTestOptions& options) {
    SyncTestOptions test = options.test;
    if (detail::has_replay_extension(options.choice.source)) {
        test.file = options.choice.source;
        test.factory = make_world;
        return run_synctest(test);
    }
    const Result<scenarios::Setup> setup = scenarios::load_setup(options.choice);
    Result<World> world = setup ? start_world(setup->rules, setup->scenario) : setup.error();
    if (!world) {
        return refuse(world.error());
    }
    test.ticks = test.ticks.value_or(setup->scenario.ticks);
    test.factory = [&setup](const SimulationInfo& /*info*/) -> Result<std::unique_ptr<Simulation>> {
        return {std::make_unique<World>(setup->rules)};
    };
    scenarios::Players players{setup->scenario};
    return sync_test_and_report(
        *world, [&] { return players.commands_for(*world); }, test);
}

} // namespace lockhit::cli
