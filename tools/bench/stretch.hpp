#pragma once

#include "lockhit/state/snapshot.hpp"
#include "scenarios/setup.hpp"

namespace lockhit::bench {

/// A built-in scenario. `units` is for `battle`.
scenarios::Setup built_in(const char* name, std::optional<std::uint32_t> units = {});

/// The scenario's world once its bots have played so many ticks.
World played_to(const scenarios::Setup& setup, std::uint32_t ticks);

/// Some ticks of a scenario, with its bots' commands recorded, to play again and again.
class Stretch {
public:
    Stretch(const scenarios::Setup& setup, std::uint32_t first_tick, std::size_t ticks);

    /// Goes back to the start. Then steps each tick, takes its hash and asks for its events.
    void play();
    /// Plays it, and throws unless each tick had the hash that it had at first. A fight lands at least
    /// a hit for each tick, and anything else none.
    void check(bool is_a_fight = true);

private:
    World world_;
    Snapshot start_;
    std::vector<std::vector<Command>> commands_;
    std::vector<std::uint64_t> first_hashes_;
    std::vector<std::uint64_t> hashes_;
    std::size_t events_ = 0;
    std::size_t hits_ = 0;
};

} // namespace lockhit::bench
