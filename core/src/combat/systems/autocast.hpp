#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// Begins each `autocast` skill that is ready and has a target.
void begin_autocasts(Fight& fight);

} // namespace lockhit::detail
