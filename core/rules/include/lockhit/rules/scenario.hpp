#pragma once

#include "lockhit/combat/order.hpp"
#include "lockhit/combat/world.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace lockhit {

/// A unit that a scenario starts with.
struct PlacedUnit {
    /// Empty if it was given none.
    std::string name{};
    UnitDef def{};
};

/// An order that a scenario gives. Units are places in `Scenario::units`.
struct ScriptedOrder {
    /// The tick that it runs in, from 1.
    Tick tick{1};
    std::uint32_t unit = 0;
    OrderKind kind = OrderKind::stop;
    std::uint8_t slot = 0;
    std::optional<std::uint32_t> target{};
    Vec2 point{};
    SkillId item = SkillId::none;
    bool queued = false;
    /// Over 1, it is for a selection of this many from `unit` on.
    std::uint32_t unit_count = 1;
};

/// A fight to try rules on. Its ids are valid only with the ruleset that it was loaded with.
struct Scenario {
    std::string name{};
    std::uint64_t seed = 0;
    /// How long it lasts.
    std::uint32_t ticks = 0;
    /// Whether seeded bots play the seats.
    bool bots = true;
    Capacities capacities{};
    /// They are spawned in order, so the one at place `i` has the id `{i, 0}`.
    std::vector<PlacedUnit> units{};
    /// In the order of their ticks.
    std::vector<ScriptedOrder> commands{};
};

/// A world with the scenario's units in it, at tick 0. A `seed` takes the place of the scenario's own.
Result<World> start_world(const Ruleset& rules, const Scenario& scenario,
                          std::optional<std::uint64_t> seed = {});

/// Puts the scenario's units into a new world, such as one of the game's own class.
Result<void> spawn_units(World& world, const Scenario& scenario);

/// The commands for the step that ends at `tick`. Each has its place in `Scenario::commands` as its number.
[[nodiscard]] std::vector<Command> scripted_commands(const Scenario& scenario, Tick tick);

} // namespace lockhit
