#pragma once

#include "combat/state/fight.hpp"

// Fighting whoever is met, as in an attack-move or a hold, and coming to the help of allies.
namespace lockhit::detail {

/// Gives a unit that has no order one of its own: a hold if it cannot move, and otherwise an attack-move.
std::uint32_t add_own_order(Fight& fight, std::uint32_t unit, Motive motive, Vec2 point);

/// For a unit with no order, which will then go back to where it stood.
void defend_post(Fight& fight, const Candidate& target);

/// Has the order's unit find, attack and give up targets. True while that occupies it.
[[nodiscard]] bool fight_on_the_way(Fight& fight, std::uint32_t row);

/// Runs the unit's `on_leash` or its `on_return`.
void run_own_actions(Fight& fight, std::uint32_t unit, const std::vector<Action>& actions);

/// Turns units on whoever has damaged those that they defend. Call it once the tick's damage has landed.
void answer_calls_for_help(Fight& fight);

} // namespace lockhit::detail
