#pragma once

#include "combat/state/fight.hpp"

// Carriers starting and ending.
namespace lockhit::detail {

/// Append-only: the numbers go into the keys of events.
enum class CarrierEvent : std::uint8_t { hit, enter, leave, period, end, wall, hold, reflection };

/// Adds the carrier that a hit of `start_carrier` describes to the fight's table or a preview's. Its cast's
/// `key` goes into its id, so that no two carriers share one.
std::uint32_t add_carrier_row(const Fight& fight, Carriers& carriers, const Hit& hit, CarrierTypeId type_id,
                              const EventKey& key);
/// Adds it to the fight, and ends its owner's oldest if there are then too many.
void start_carrier(Fight& fight, const Hit& hit, CarrierTypeId type);
/// Adds one to its `hit_count`, and has a `growth` that reads that follow.
void count_hit(Fight& fight, std::uint32_t row);
void end_carrier(Fight& fight, std::uint32_t row);
/// The same, and queues its `on_end` with at least this `depth`.
void finish_carrier(Fight& fight, std::uint32_t row, std::uint8_t depth = 0);

} // namespace lockhit::detail
