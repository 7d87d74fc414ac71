// Records, in the present folder, the scenario of its rules.yaml, and saves the state at tick 4.
#include "golden_game.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/rules/load.hpp"

#include <fstream>

using namespace lockhit;

int main() {
    const RulesFiles files = load_rules({"rules.yaml"}, {test::GoldenGame::hooks()}).or_throw();
    const Scenario& scenario = files.scenarios.at(0);
    test::GoldenGame game{files.rules, {scenario.seed, scenario.capacities}};
    spawn_units(game, scenario).or_throw();
    Recorder recorder = Recorder::create("game.lhr", game).or_throw();
    std::ofstream snapshot{"game.snapshot", std::ios::binary};
    while (game.tick() < Tick{scenario.ticks}) {
        const std::vector<Command> commands = scripted_commands(scenario, game.tick() + 1);
        game.step(commands);
        recorder.record(commands, game).or_throw();
        if (game.tick() == Tick{4}) {
            const std::vector<std::uint8_t> state = Snapshot{game}.save();
            snapshot << std::string{state.begin(), state.end()} << std::flush;
        }
    }
    recorder.finish().or_throw();
    return snapshot ? 0 : 1;
}
