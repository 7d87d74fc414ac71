#pragma once

#include "lockhit/rules/load.hpp"
#include "lockhit/state/snapshot.hpp"

#include <fstream>
#include <map>

namespace lockhit::test {

/// Plays the scenario to its end, and lists the amounts of each signal and of each skill's damage.
inline std::map<std::string, std::string> amounts_until_end(World& world, const Scenario& scenario) {
    std::map<std::string, std::string> amounts;
    while (world.tick() < Tick{scenario.ticks}) {
        world.step(scripted_commands(scenario, world.tick() + 1));
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::signal || event.kind == EventKind::damage) {
                const Ruleset& rules = world.rules();
                amounts[std::string{event.kind == EventKind::signal ? rules.name_of(event.signal())
                                                                    : rules.name_of(event.skill)}] +=
                    std::to_string(event.amount.round()) + ' ';
            }
        }
    }
    return amounts;
}

inline Snapshot snapshot_in(const std::string& folder) {
    std::ifstream file{folder + "/game.snapshot", std::ios::binary};
    return Snapshot::load(std::vector<std::uint8_t>{std::istreambuf_iterator<char>{file}, {}}).or_throw();
}

} // namespace lockhit::test
