#pragma once

#include "combat/state/fight.hpp"

// Carriers starting and ending.
namespace lockhit::detail {

/// Adds the carrier that a hit of `start_carrier` describes to the fight's table or a preview's. Its cast's
/// `key` goes into its id, so that no two carriers share one.
std::uint32_t add_carrier_row(const Fight& fight, Carriers& carriers, const Hit& hit, CarrierTypeId type_id,
                              const EventKey& key);
/// Adds it to the fight, and ends its owner's oldest if there are then too many.
void start_carrier(Fight& fight, const Hit& hit, CarrierTypeId type);
void end_carrier(Fight& fight, std::uint32_t row);

/// What the carrier's own actions run with.
[[nodiscard]] ActionContext context_of_carrier(const Fight& fight, std::uint32_t row);

} // namespace lockhit::detail
