#pragma once

#include "geometry/point.hpp"
#include "lockhit/geometry/body.hpp"
#include "math/root.hpp"

#include <span>
#include <vector>

// Exact predicates on points of a map, and the tolerances that all of its queries share.
namespace lockhit::detail {

/// No wall, grown by any body's radius, reaches this far. Within it, every cross product fits 64 bits.
inline constexpr std::int64_t map_frame = std::int64_t{21'500} << 16;

inline constexpr std::uint32_t no_index = UINT32_MAX;

/// The distances from a wall that matter to a body, in steps. They differ by more than rounding can undo, and
/// all lie within the band of 16 steps.
struct Clearances {
    explicit constexpr Clearances(Fixed radius)
        : rest{std::max<std::int64_t>(radius.raw(), 7)}, path{std::max<std::int64_t>(radius.raw() - 4, 7)},
          least{std::max<std::int64_t>(radius.raw() - 10, 2)}, free{least - 2} {}

    /// Where a wall stops it.
    std::int64_t rest;
    /// How near a path leads it, so that a gap of exactly its width is open.
    std::int64_t path;
    /// A move that comes no nearer than this is not stopped, so that it can slide and follow a path.
    std::int64_t least;
    /// Any nearer, it is in the wall. At 0 it counts as a point, which may lie on an edge.
    std::int64_t free;
};

/// Bounds the work of preparing a map, by a count that is the same everywhere.
class WorkLimit {
public:
    /// False once the limit is passed. A unit is a few nanoseconds.
    bool spend(std::int64_t work) { return (left_ -= work) >= 0; }
    void give_up() { left_ = -1; }
    [[nodiscard]] bool is_passed() const { return left_ < 0; }

private:
    std::int64_t left_ = 600'000'000;
};

constexpr int sign_of(std::int64_t value) {
    return (value > 0 ? 1 : 0) - (value < 0 ? 1 : 0);
}

/// Positive if `point` is to the left of the line from `a` to `b`.
constexpr std::int64_t side_of(Point a, Point b, Point point) {
    return cross(b - a, point - a);
}

constexpr Point left_of(Point v) {
    return {-v.y, v.x};
}

constexpr std::uint64_t squared(Point v) {
    return static_cast<std::uint64_t>(v.x * v.x) + static_cast<std::uint64_t>(v.y * v.y);
}

/// Rounded down.
inline std::int64_t length_of(Point v) {
    return static_cast<std::int64_t>(floor_root(squared(v)));
}

/// `length` steps along a unit vector.
constexpr Point along(Point unit, std::int64_t length) {
    return {unscaled(unit.x * length), unscaled(unit.y * length)};
}

/// `v * part / whole`, rounded the same for either sign.
constexpr Point scaled(Point v, std::int64_t part, std::int64_t whole) {
    return {multiply_divide(v.x, part, whole), multiply_divide(v.y, part, whole)};
}

/// The unit vector of an offset that is not zero.
inline Direction direction_of(Point v) {
    while ((magnitude(v.x) | magnitude(v.y)) > INT32_MAX) {
        v = {v.x / 2, v.y / 2};
    }
    return Direction::between({}, v.saturated());
}

/// Whether `b` lies on the straight way from `a` to `c`, or on either of them.
constexpr bool is_straight(Point a, Point b, Point c) {
    return side_of(a, b, c) == 0 && wide_dot(b - a, c - b) >= 0;
}

/// By x, and then by y.
constexpr bool comes_before(Vec2 a, Vec2 b) {
    return a.x != b.x ? a.x < b.x : a.y < b.y;
}

struct Segment {
    Vec2 from{};
    Vec2 to{};
};

/// Where two segments cross at a point that is an end of neither, with halves rounded to even so that
/// mirrored segments cross at the mirrored point.
inline std::optional<Vec2> crossing_of(Segment one, Segment other) {
    const std::int64_t before = side_of(other.from, other.to, one.from);
    const std::int64_t after = side_of(other.from, other.to, one.to);
    if (sign_of(before) * sign_of(after) >= 0 ||
        sign_of(side_of(one.from, one.to, other.from)) * sign_of(side_of(one.from, one.to, other.to)) >= 0) {
        return std::nullopt;
    }
    const Int128 whole = Int128{absolute(before)} + absolute(after);
    const auto between = [&](Fixed from, Fixed to) {
        // Measured from the frame, so that nothing is negative.
        const Int128 sum = Int128{from.raw() + map_frame} * absolute(after) +
                           Int128{to.raw() + map_frame} * absolute(before);
        const Int128 raised = sum * 2 + whole;
        const auto rounded = static_cast<std::int64_t>((raised / (whole * 2)).low);
        return Fixed::from_raw(rounded - (whole * (2 * rounded) == raised ? rounded & 1 : 0) - map_frame);
    };
    return Vec2{between(one.from.x, one.to.x), between(one.from.y, one.to.y)};
}

template <class Item>
std::size_t bytes_in(const std::vector<Item>& items) {
    return items.capacity() * sizeof(Item);
}

template <class Item>
std::uint32_t size32(const Item& items) {
    return static_cast<std::uint32_t>(items.size());
}

} // namespace lockhit::detail
