#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// Begins each `autocast` skill that is ready and has a target.
void begin_autocasts(Fight& fight);

/// For an autocast whose wind-up or channel has just ended. If its skill is ready, the next begins in this
/// same tick.
void follow_autocast(Fight& fight, std::uint32_t row);

} // namespace lockhit::detail
