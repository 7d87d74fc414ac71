#pragma once

#include "baselines/float_shapes.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/math/rng.hpp"

#include <functional>

// What the rows share: drawing inputs, handing them to a baseline, and judging its hits.
namespace lockhit::bench {

/// A point within `reach` of `centre` on each axis.
Vec2 any_point(Rng& rng, Vec2 centre, Fixed reach);
/// A radius from 0.3 to 1.
Fixed any_unit_radius(Rng& rng);

inline float as_float(Fixed value) {
    return static_cast<float>(value.raw()) / Fixed::scale;
}
inline FloatPoint as_float(Vec2 point) {
    return {as_float(point.x), as_float(point.y)};
}
FloatPose as_float(const Pose& pose);
FloatCircle as_float(const Circle& circle);
FloatSector as_float(const Sector& sector);
FloatRect as_float(const Rect& rect);
FloatTriangle as_float(const Triangle& triangle);
/// From minus pi to pi.
float radians(Angle angle);

/// Throws unless two lists of hits hold the same ids, but for bodies so near the shape's edge that a float
/// cannot tell. `ours` must be in rising order.
void expect_same_hits(const Shape& shape, const Pose& pose, const std::vector<std::uint64_t>& ours,
                      std::vector<std::uint64_t> theirs, const std::function<Body(std::uint64_t)>& body_of);

} // namespace lockhit::bench
