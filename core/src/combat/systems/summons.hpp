#pragma once

#include "combat/state/fight.hpp"

// Summons, from the effect that called them to the units that they become.
namespace lockhit::detail {

/// Adds the unit, unless the pool is full. What its statuses trigger is queued, and its traits are left
/// stale.
void add_summon(Fight& fight, Summon summon);

} // namespace lockhit::detail
