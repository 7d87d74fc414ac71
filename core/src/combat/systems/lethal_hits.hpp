#pragma once

#include "combat/state/fight.hpp"

// Taking health, and what can happen when none is left.
namespace lockhit::detail {

/// Takes it from the hit's recipient, with a `damage` event.
void take_health(Fight& fight, const Hit& hit, Amount amount);

/// Decides the round's executions, once its damage has landed.
void carry_out_executions(Fight& fight);

/// Queues the `on_about_to_die` of each unit that this tick's damage has left with no health. False if there
/// is none.
bool warn_of_deaths(Fight& fight);

} // namespace lockhit::detail
