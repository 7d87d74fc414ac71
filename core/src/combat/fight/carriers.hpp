#pragma once

#include "combat/fight/fight.hpp"

// Carriers starting and ending.
namespace lockhit::detail {

/// The carrier that a hit would start. Its cast's `key` goes into its id, so that no two carriers share one.
[[nodiscard]] Carrier carrier_from(const Fight& fight, const Hit& hit, const StartCarrier& start,
                                   const EventKey& key);
/// Adds it, and ends its owner's oldest if there are then too many.
void add_carrier(Fight& fight, const Carrier& carrier);
void end_carrier(Fight& fight, std::uint32_t row);

/// What the carrier's own actions run with.
[[nodiscard]] Occasion occasion_of(const Fight& fight, std::uint32_t row);

} // namespace lockhit::detail
