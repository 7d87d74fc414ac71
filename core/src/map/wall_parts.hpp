#pragma once

#include "lockhit/map/map.hpp"

#include <span>

namespace lockhit::detail {

/// Gives `wall` the points and the radius of a placed part. False for a ring or a sector.
bool trace_wall(const ShapePart& part, const Pose& pose, Wall& wall);

/// As `check` of a wall, for its points alone.
Result<void> check_polygon(std::span<const Vec2> points);

} // namespace lockhit::detail
