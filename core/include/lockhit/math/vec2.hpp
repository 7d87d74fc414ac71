#pragma once

#include "lockhit/math/number.hpp"

namespace lockhit {

/// A point or an offset in the plane. Each component rounds and saturates as `Fixed` does.
struct Vec2 {
    Fixed x{};
    Fixed y{};

    friend constexpr bool operator==(const Vec2&, const Vec2&) = default;
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    /// Scales by a `Fixed`, a `Ratio` or an integer.
    friend constexpr Vec2 operator*(Vec2 a, auto factor) { return {a.x * factor, a.y * factor}; }
    /// Divides by a `Fixed` or an integer.
    friend constexpr Vec2 operator/(Vec2 a, auto divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

// No component is -2^31, so the sum of two products always fits 64 bits.

/// The exact dot product.
[[nodiscard]] constexpr Wide dot(Vec2 a, Vec2 b) {
    return Wide::from_raw(std::int64_t{a.x.raw()} * b.x.raw() + std::int64_t{a.y.raw()} * b.y.raw());
}

/// The exact cross product: positive when `b` is to the left of `a`.
[[nodiscard]] constexpr Wide cross(Vec2 a, Vec2 b) {
    return Wide::from_raw(std::int64_t{a.x.raw()} * b.y.raw() - std::int64_t{a.y.raw()} * b.x.raw());
}

/// The exact squared length.
[[nodiscard]] constexpr Wide length_squared(Vec2 v) {
    return dot(v, v);
}

/// The length, correctly rounded.
[[nodiscard]] inline Amount length(Vec2 v) {
    return sqrt(length_squared(v));
}

/// The distance between any two points, correctly rounded.
[[nodiscard]] Amount distance(Vec2 a, Vec2 b);

} // namespace lockhit
