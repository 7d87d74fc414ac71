#pragma once

#include "combat/state/ground.hpp"

// Solid units that were sent to one point come to rest in a disc round it.
namespace lockhit::detail {

/// From the members as the tick begins.
void list_gatherings(Ground& ground);

/// The radius of the disc that those who have arrived by the goal would fill.
[[nodiscard]] std::int64_t gathering_radius(const Ground& ground, Vec2 goal);

} // namespace lockhit::detail
