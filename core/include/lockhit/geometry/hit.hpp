#pragma once

#include "lockhit/geometry/body.hpp"
#include "lockhit/geometry/pose.hpp"
#include "lockhit/geometry/shape.hpp"

#include <cstddef>
#include <cstdint>
#include <span>

namespace lockhit {

/// Whether any point of `body` is within `range` of `from`. Exact. Nothing is within a negative range.
[[nodiscard]] bool in_range(Vec2 from, Amount range, Body body);

/// Whether the shape, placed by `pose`, hits the body. Touching always hits, and a clearance of over 16 steps
/// always misses. Circles and rings on the anchor are exact. docs/hit-tests.md has the promises in full.
[[nodiscard]] bool hits(const Shape& shape, const Pose& pose, Body body);

/// Many bodies, one column for each field. The shortest column gives their number, at most 2^32 - 1.
struct BodyColumns {
    std::span<const Fixed> x;
    std::span<const Fixed> y;
    std::span<const Fixed> radius;
};

/// `hits` for each of many bodies, with the same answers, with the widest SIMD that this processor has.
/// Returns how many are hit, and writes their indexes to `found` in rising order, as many as fit.
std::size_t find_hits(const Shape& shape, const Pose& pose, const BodyColumns& bodies,
                      std::span<std::uint32_t> found);

/// The gap between the body and the shape, for falloff. It is zero exactly when `hits` is true, and is
/// otherwise within 16 steps of the truth. For a shape that fails `check()` it is `Amount::max()`.
[[nodiscard]] Amount distance(const Shape& shape, const Pose& pose, Body body);

/// A rectangle along the world's axes.
struct Bounds {
    Vec2 low{};
    Vec2 high{};
};

/// Holds every point that the placed shape hits, with under 32 steps to spare on each side.
[[nodiscard]] Bounds bounds(const Shape& shape, const Pose& pose);

} // namespace lockhit
