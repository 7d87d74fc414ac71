#pragma once

#include "lockhit/geometry/shape.hpp"

namespace lockhit::detail {

/// Whether the two have the same figures in the same order, with the same turns and numbers of corners.
bool can_blend(const Shape& from, const Shape& to);

/// Makes one shape at a time, in memory that it keeps.
class Blender {
public:
    /// The shape whose every size and point is `progress`, from 0 to 1, of the way between two that can
    /// blend. Valid until the next call.
    const Shape& blend(const Shape& from, const Shape& to, Wide progress);

private:
    void copy_part(const ShapePart& original, ShapePart& part);
    void reclaim_corners(ShapePart& part);

    Shape made_;
    /// Each has room for any polygon's.
    std::vector<std::vector<Vec2>> spare_corners_;
};

/// No point of the edge travels further than this over the whole blend.
Amount blend_travel(const Shape& from, const Shape& to);

} // namespace lockhit::detail
