#pragma once

#include "combat/state/fight.hpp"

// Setting units moving. They move in the phase `move_units`.
namespace lockhit::detail {

/// Whether it is on its way to a goal other than that of its patrol.
[[nodiscard]] bool has_move_order(const Units& units, std::uint32_t unit);

/// Carriers are swept against any move but a teleport.
void set_position(Fight& fight, std::uint32_t unit, Vec2 position, MoveKind kind);
/// Starts moving the hit's living recipient by its `vector`, or for a teleport to there.
void displace(Fight& fight, const Hit& hit, MoveKind kind, const DisplacementKeys& keys);

/// For `take_step`, when the game has clipped the step.
bool end_short_step(Fight& fight, std::uint32_t unit, Vec2 from, Vec2 wanted);
/// Moves a walker to where the game's `clip` lets it. False if that has ended its walk.
[[gnu::always_inline]] inline bool take_step(Fight& fight, std::uint32_t unit, Vec2 wanted) {
    Units& units = fight.state.units;
    const Vec2 from = units.position[unit];
    const Vec2 reached = GameCalls::clip(fight, units.id(unit), from, wanted, MoveKind::walk);
    units.position.set(unit, reached);
    return reached == wanted || end_short_step(fight, unit, from, wanted);
}
/// For a goal that moves. On a map a new goal takes a new route, so one that is nearly right is kept.
void head_for(Fight& fight, std::uint32_t unit, Vec2 goal);

void report_blockage(Fight& fight, std::uint32_t unit, Blockage blockage);

/// Stops a walker, or turns a patrol back. With a blockage, a move order ends in an event. An order that
/// lasts is told, and decides for itself.
void end_walk(Fight& fight, std::uint32_t unit, std::optional<Blockage> blockage);

/// Whether a living unit is neither pinned nor busy with a cast.
[[nodiscard]] inline bool may_walk(const Fight& fight, std::uint32_t unit) {
    const std::uint32_t cast = fight.state.units.cast[unit];
    return !fight.traits[unit].pinned && (cast == no_row || fight.skill_of_cast(cast).walks);
}

/// Whether a displacement has moved it in this tick.
[[nodiscard]] inline bool was_displaced(const Fight& fight, std::uint32_t unit) {
    const std::vector<std::uint32_t>& displaced = fight.scratch.displaced;
    return !displaced.empty() && std::binary_search(displaced.begin(), displaced.end(), unit);
}

[[nodiscard]] inline bool walks_now(const Fight& fight, std::uint32_t unit) {
    return may_walk(fight, unit) && !was_displaced(fight, unit);
}

/// How far each unit can walk in this tick. Neighbours mostly share a speed.
class StepLengths {
public:
    explicit StepLengths(const Fight& fight) : fight_{fight} {}

    Amount of(std::uint32_t unit) {
        if (fight_.traits[unit][Stat::speed] != speed_) {
            speed_ = fight_.traits[unit][Stat::speed];
            step_ = fight_.in_this_tick(speed_);
        }
        return step_;
    }

private:
    const Fight& fight_;
    Amount speed_;
    Amount step_;
};

} // namespace lockhit::detail
