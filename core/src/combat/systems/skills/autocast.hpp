#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// Begins each `autocast` skill that is ready and has a target.
void begin_autocasts(Fight& fight);

/// Begins an attack on a unit that it can strike, if the skill is ready. It counts as an autocast.
void begin_attack(Fight& fight, Cast cast, UnitId target, std::optional<FineTime> free_since = {});

/// For an autocast whose wind-up or channel has just ended. If its skill is ready, the next begins in this
/// same tick.
void follow_autocast(Fight& fight, std::uint32_t row);

} // namespace lockhit::detail
