#include "stretch.hpp"

#include "row.hpp"
#include "scenarios/bots.hpp"

namespace lockhit::bench {

scenarios::Setup built_in(const char* name, std::optional<std::uint32_t> units) {
    return *scenarios::load_setup({.source = name, .units = units});
}

World played_to(const scenarios::Setup& setup, std::uint32_t ticks) {
    World world = *start_world(setup.rules, setup.scenario);
    scenarios::Players players{setup.scenario};
    while (world.tick() < Tick{ticks}) {
        world.step(players.commands_for(world));
    }
    return world;
}

Stretch::Stretch(const scenarios::Setup& setup, std::uint32_t first_tick, std::size_t ticks)
    : world_{played_to(setup, first_tick)}, start_{world_} {
    scenarios::Players players{setup.scenario};
    while (commands_.size() < ticks) {
        const std::span<const Command> commands = players.commands_for(world_);
        commands_.emplace_back(commands.begin(), commands.end());
        world_.step(commands);
        first_hashes_.push_back(world_.hash());
        for (const Event& event : world_.events()) {
            hits_ += event.kind == EventKind::damage ? 1 : 0;
        }
    }
}

void Stretch::play() {
    start_.restore_into(world_).or_throw();
    hashes_.clear();
    for (const std::vector<Command>& commands : commands_) {
        world_.step(commands);
        hashes_.push_back(world_.hash());
        events_ += world_.events().size();
    }
}

void Stretch::check(bool is_a_fight) {
    expect(is_a_fight ? hits_ >= commands_.size() : hits_ == 0,
           std::to_string(hits_) + " hits landed in " + std::to_string(commands_.size()) + " ticks");
    play();
    expect(hashes_ == first_hashes_, "the same ticks gave other hashes");
}

} // namespace lockhit::bench
