#pragma once

#include "geometry/moving_shape.hpp"

// Measuring a sweep, to explain it. No result of a tick depends on these.
namespace lockhit::detail {

struct Approach {
    Wide time{};
    /// What `distance` gives at that time.
    Amount gap{};
};

/// When the shape and the body are nearest.
[[nodiscard]] Approach nearest_approach(const MovingShape& moving, const MovingBody& body, Blender& blender);

/// Rounding may leave the two apart at the time of their `first_contact`. This is a time soon after it at
/// which `hits` is true, or `contact` if none is found.
[[nodiscard]] Wide time_of_overlap(const MovingShape& moving, const MovingBody& body, Wide contact,
                                   Blender& blender);

} // namespace lockhit::detail
