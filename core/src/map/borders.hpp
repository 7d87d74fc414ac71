#pragma once

#include "map/plane.hpp"

#include <span>
#include <vector>

namespace lockhit::detail {

/// A piece of a closed curve. A place is free if no wall winds round it, and some ground does.
struct Border {
    Segment line{};
    /// How many more walls are on its right than on its left, and how much more ground is on its left.
    std::int32_t walls = 0;
    std::int32_t ground = 0;
    /// Whether it stays a wall if rounding leaves free ground on both of its sides.
    bool is_solid = false;
};

using Loop = std::vector<Vec2>;

/// Adds a border like `kind` for each edge of a loop.
void add_borders(std::span<const Vec2> loop, Border kind, std::vector<Border>& borders);

/// Snap rounding: bends each border, by under a step, through the rounded points where it meets others. Those
/// that come out cross nowhere.
[[nodiscard]] std::vector<Border> without_crossings(std::span<const Border> borders, WorkLimit& work);

} // namespace lockhit::detail
