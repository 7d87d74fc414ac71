#pragma once

#include "lockhit/geometry/shape.hpp"

#include <string_view>

// The parts of shape text, for what is not held to the limits of a `Shape`.
namespace lockhit::detail {

struct ShapeDialect {
    std::size_t most_parts = max_shape_parts;
    std::size_t most_corners = max_polygon_corners;
    /// Whether `segment from=(0 0) to=(1 0)` is known. It gives a polygon of two corners.
    bool has_segments = false;
};

Result<std::vector<ShapePart>> parse_shape_parts(std::string_view text, ShapeDialect dialect);

/// Refuses a size or an angle that is out of range. It does not count a polygon's corners.
Result<void> check_figure(const Figure& figure);

} // namespace lockhit::detail
