#pragma once

#include "selftest/answer.hpp"
#include "selftest/seeded_players.hpp"

namespace lockhit::detail {

inline constexpr int fight_ticks = 300;

/// One kind of unit, with sectors, blasts, shots, homing bolts, a push and a poison.
Result<Ruleset> fight_rules();

/// The two teams, facing each other.
World fight_start(const Ruleset& rules);

/// Every tick's hash, with a move into a new world by snapshot halfway. The figure is the number of deaths.
Answer fight_answer();

} // namespace lockhit::detail
