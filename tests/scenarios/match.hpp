#pragma once

#include "scenarios/bots.hpp"
#include "scenarios/setup.hpp"
#include "support/catch.hpp"

namespace lockhit::test {

template <class T>
T required(Result<T> result) {
    INFO(result.error().message);
    REQUIRE(static_cast<bool>(result));
    return std::move(*result);
}

/// A built-in scenario, played by its bots.
struct BotMatch {
    explicit BotMatch(const scenarios::Choice& choice) : setup{required(scenarios::load_setup(choice))} {}

    std::span<const Command> step() {
        const std::span<const Command> commands = players.commands_for(world);
        world.step(commands);
        return commands;
    }

    std::vector<std::uint64_t> hashes_of(int ticks) {
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < ticks; ++tick) {
            step();
            hashes.push_back(world.hash());
        }
        return hashes;
    }

    scenarios::Setup setup;
    World world = required(start_world(setup.rules, setup.scenario));
    scenarios::Players players{setup.scenario};
};

} // namespace lockhit::test
