#pragma once

#include "lockhit/combat/ids.hpp"
#include "lockhit/combat/order.hpp"
#include "lockhit/math/vec2.hpp"
#include "lockhit/state/simulation.hpp"

namespace lockhit {

class World;

/// Why a unit is moving.
enum class MoveKind : std::uint8_t { walk, displacement, teleport };

enum class Relation : std::uint8_t { ally, enemy, neutral };

namespace detail {

/// What a class that derives from `World` may override. Each runs inside the tick, and must be deterministic.
class WorldOverrides : public Simulation {
private:
    friend World;
    friend struct GameCalls;
    friend struct WorldAccess;

    explicit WorldOverrides(SimulationInfo info) : Simulation{std::move(info)} {}

    /// Shows the game's own columns, after the world's.
    virtual void walk_game(StateWalker& /*walker*/) {}
    /// As `Simulation::after_restore`, once the world's own state has passed.
    virtual Result<void> after_game_restore() { return {}; }
    /// Takes a command that starts with `first_game_command` or more. False drops it as malformed.
    virtual bool on_command(const Command& /*command*/) { return false; }
    /// Sees each built-in order that a seat gives a unit, and may rewrite it. Any answer but 0 drops it as
    /// `vetoed`, with that number as the reason. `check` and `preview` ask too.
    [[nodiscard]] virtual std::uint32_t review_order(Seat /*seat*/, Order& /*order*/) const { return 0; }

    /// The game's own movement and pathing, through `place`. Runs after the world has moved its units.
    virtual void move_units() {}
    /// Where a move that the world makes really ends, as at a wall.
    [[nodiscard]] virtual Vec2 clip(UnitId /*unit*/, Vec2 /*from*/, Vec2 to, MoveKind /*kind*/) const {
        return to;
    }
    /// For vision, and for filters with `line_of_sight`.
    [[nodiscard]] virtual bool can_see(Vec2 /*from*/, UnitId /*target*/) const { return true; }
    /// How a caster's team regards another.
    [[nodiscard]] virtual Relation relation(Team caster, Team other) const {
        return caster == other ? Relation::ally : Relation::enemy;
    }
    /// Runs last in a tick, when `events` tells what happened.
    virtual void end_tick() {}
};

} // namespace detail
} // namespace lockhit
