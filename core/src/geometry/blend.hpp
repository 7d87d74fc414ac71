#pragma once

#include "lockhit/geometry/shape.hpp"

namespace lockhit::detail {

/// Whether the two have the same figures in the same order, with the same turns and numbers of corners.
bool can_blend(const Shape& from, const Shape& to);

/// The shape whose every size and point is `progress`, from 0 to 1, of the way between two that can blend.
Shape blend(const Shape& from, const Shape& to, Wide progress);

/// No point of the edge travels further than this over the whole blend.
Amount blend_travel(const Shape& from, const Shape& to);

} // namespace lockhit::detail
