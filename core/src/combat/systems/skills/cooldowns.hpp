#pragma once

#include "combat/state/fight.hpp"

#include <cstdint>

// The cooldown and the charges of a cast's slot.
namespace lockhit::detail {

/// For a skill with a `rate`: the time from the start of one cast to that of the next.
[[nodiscard]] FineTime cycle_of(const Fight& fight, const Cast& cast);
/// The longest time from the start of the cast to its release.
[[nodiscard]] FineTime wind_up_of(const Fight& fight, const Cast& cast);

/// How many are ready in the tick that an order would count in.
[[nodiscard]] std::uint32_t charges_ready(const Fight& fight, const Cast& cast);

/// Takes a charge for a cast that is released at this moment.
void spend_charge(Fight& fight, const Cast& cast, FineTime released_at);

/// Puts off the moment when every charge is back, or brings it forward. No charge that is ready is lost.
void shift_cooldown(Fight& fight, const Cast& cast, FineTime by);

/// Has every charge back after this time.
void set_cooldown(Fight& fight, const Cast& cast, FineTime left);

} // namespace lockhit::detail
