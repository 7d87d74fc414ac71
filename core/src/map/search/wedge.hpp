#pragma once

#include "map/plane.hpp"

namespace lockhit::detail {

/// Whether `way` is less than half a turn clockwise from `other`. Unlike their cross product, it cannot
/// overflow for offsets between points of the frame.
constexpr bool is_right_of(Point way, Point other) {
    return way.x * other.y > way.y * other.x;
}

/// The directions from `right` counter-clockwise to `left`, with both. It is under half a turn.
struct Wedge {
    Point right{};
    Point left{};

    [[nodiscard]] constexpr bool holds(Point way) const {
        return !is_right_of(way, right) && !is_right_of(left, way) &&
               (is_right_of(right, way) ||
                (sign_of(way.x) == sign_of(right.x) && sign_of(way.y) == sign_of(right.y)) ||
                is_right_of(way, left));
    }
    /// What is in both.
    [[nodiscard]] constexpr std::optional<Wedge> within(const Wedge& other) const {
        const bool starts_inside = other.holds(right);
        if (!starts_inside && !holds(other.right)) {
            return std::nullopt;
        }
        return Wedge{starts_inside ? right : other.right, other.holds(left) ? left : other.left};
    }
};

} // namespace lockhit::detail
