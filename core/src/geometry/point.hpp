#pragma once

#include "lockhit/math/direction.hpp"

#include <cstdint>

namespace lockhit::detail {

/// An offset in steps that has room to pass 32 bits. Products are exact while the two lengths multiply to
/// less than 2^63. The longest offset between any two `Vec2`, plus a shape's reach, is under 2^32.7.
struct Point {
    std::int64_t x = 0;
    std::int64_t y = 0;

    constexpr Point() = default;
    constexpr Point(std::int64_t x_steps, std::int64_t y_steps) : x{x_steps}, y{y_steps} {}
    constexpr Point(Vec2 v) : x{v.x.raw()}, y{v.y.raw()} {}
    constexpr Point(Direction unit) : x{unit.raw_x()}, y{unit.raw_y()} {}

    [[nodiscard]] constexpr Vec2 saturated() const { return {Fixed::from_raw(x), Fixed::from_raw(y)}; }

    friend constexpr bool operator==(const Point&, const Point&) = default;
    friend constexpr Point operator-(Point a) { return {-a.x, -a.y}; }
    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr std::int64_t dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
    friend constexpr std::int64_t cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
};

constexpr std::int64_t absolute(std::int64_t value) {
    return value < 0 ? -value : value;
}

/// The dot product of offsets of any length.
constexpr Int128 wide_dot(Point a, Point b) {
    return Int128{a.x} * b.x + Int128{a.y} * b.y;
}

/// Drops a direction's fraction bits from a product. The rounding is the same for either sign, which is
/// what makes every test mirror-fair.
constexpr std::int64_t unscaled(std::int64_t product) {
    return shift_rounded(product, Direction::fraction_bits);
}

/// `offset` as seen from a frame whose +x is the unit vector `axis`.
constexpr Point turned_into(Point axis, Point offset) {
    return {unscaled(dot(axis, offset)), unscaled(cross(axis, offset))};
}

/// The reverse of `turned_into`.
constexpr Point turned_out_of(Point axis, Point offset) {
    return turned_into({axis.x, -axis.y}, offset);
}

/// Whether `offset` is no longer than `limit`, exactly, for any offset and a limit under 2^31.
constexpr bool no_longer_than(Point offset, std::int64_t limit) {
    constexpr std::int64_t half_range = std::int64_t{1} << 31;
    const auto squared = [](std::int64_t length) { return static_cast<std::uint64_t>(length * length); };
    const bool fits_32_bits = ((offset.x + half_range) | (offset.y + half_range)) >> 32 == 0;
    return fits_32_bits && squared(offset.x) + squared(offset.y) <= squared(limit);
}

} // namespace lockhit::detail
