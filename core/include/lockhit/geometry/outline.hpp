#pragma once

#include "lockhit/geometry/pose.hpp"
#include "lockhit/geometry/shape.hpp"

#include <vector>

namespace lockhit {

/// The edge of the placed shape as closed loops of world points, for aiming indicators and pictures.
///
/// Each part gives one counter-clockwise loop and each hole one clockwise loop, so they fill by the non-zero
/// rule. Arcs are cut into `segments_per_turn` chords to the full turn, clamped to 4 to 4,096.
[[nodiscard]] std::vector<std::vector<Vec2>> outline(const Shape& shape, const Pose& pose,
                                                     int segments_per_turn = 64);

} // namespace lockhit
