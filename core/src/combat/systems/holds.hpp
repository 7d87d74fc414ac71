#pragma once

#include "combat/state/fight.hpp"

// Statuses that last for as long as a cast, a carrier or a displacement holds them.
namespace lockhit::detail {

/// A hit that applies a held status for one tick, or for its `duration` if it has one.
[[nodiscard]] Hit hit_of_hold(const Fight& fight, const Hold& hold);

/// Applies or extends each status that is held in this tick. Those that no longer are then run out by
/// themselves. The carriers have listed theirs.
void renew_holds(Fight& fight);
/// Only those that are listed in `scratch.holds`.
void apply_holds(Fight& fight);

} // namespace lockhit::detail
