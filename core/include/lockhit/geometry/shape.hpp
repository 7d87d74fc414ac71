#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/math/direction.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <type_traits>
#include <variant>
#include <vector>

namespace lockhit {

/// No point of a shape is further than this from its anchor.
inline constexpr Fixed max_shape_reach = Fixed::from_int(8'000);
/// The most parts in a union.
inline constexpr std::size_t max_shape_parts = 16;
/// The most corners of a polygon.
inline constexpr std::size_t max_polygon_corners = 32;

// In every figure forward is +x and left is +y, no size is negative, and the edge is inside.

/// A disc.
struct Circle {
    Fixed radius{};
    bool operator==(const Circle&) const = default;
};

/// A disc with a hole of radius `inner`.
struct Ring {
    Fixed inner{};
    Fixed radius{};
    bool operator==(const Ring&) const = default;
};

/// A fan about +x, or with `inner` a part of a ring. `angle` is the full width, from 0 to 360 degrees.
struct Sector {
    Fixed radius{};
    Arc angle{};
    Fixed inner{};
    bool operator==(const Sector&) const = default;
};

/// A beam that reaches `length` ahead and `back` behind, with `width` split evenly between the sides.
struct Rect {
    Fixed length{};
    Fixed width{};
    Fixed back{};
    bool operator==(const Rect&) const = default;
};

/// A rectangle from two opposite corners, in any order.
struct Box {
    Vec2 from{};
    Vec2 to{};
    bool operator==(const Box&) const = default;
};

/// A disc swept `length` forward.
struct Capsule {
    Fixed length{};
    Fixed radius{};
    bool operator==(const Capsule&) const = default;
};

/// Three corners in either winding. Collapsed, it is its segment or point.
struct Triangle {
    std::array<Vec2, 3> points{};
    bool operator==(const Triangle& other) const { return points == other.points; }
};

/// 3 to 32 corners in either winding, concave or not. Where edges cross, the even-odd rule says what is
/// inside.
struct Polygon {
    std::vector<Vec2> points{};
    bool operator==(const Polygon& other) const { return points == other.points; }
};

/// Any one of the figures.
using Figure = std::variant<Circle, Ring, Sector, Rect, Box, Capsule, Triangle, Polygon>;

/// A figure with its origin moved to `at`, then turned about that origin.
struct ShapePart {
    Figure figure{};
    Vec2 at{};
    Angle turn{};
    bool operator==(const ShapePart&) const = default;
};

namespace detail {
/// A part, with the trigonometry that every test of it needs.
struct PreparedPart : ShapePart {
    Direction axis{};
    /// Along a sector's left edge.
    Direction edge{};
    /// Along the edge that ends at each of a triangle's corners.
    std::array<Direction, 3> sides{};
};
struct ShapeAccess;
} // namespace detail

/// An area: one part, or a union of up to 16. It is checked and prepared when made, so make it once and
/// test it often. A single figure other than a polygon allocates nothing.
///
/// A shape that breaks a rule has no parts, hits nothing, and says why in `check()`.
class Shape {
public:
    /// The anchor point alone.
    Shape() = default;
    /// One figure on the anchor.
    template <class AnyFigure, class = std::enable_if_t<std::is_constructible_v<Figure, AnyFigure>>>
    Shape(AnyFigure figure) : Shape{ShapePart{Figure{std::move(figure)}}} {}
    /// One figure, offset or turned.
    Shape(const ShapePart& part) : Shape{std::span<const ShapePart>{&part, 1}} {}
    /// The union of `parts`.
    explicit Shape(std::span<const ShapePart> parts);

    /// The rule that the shape breaks, if any.
    Result<void>(check)() const { return error_ ? Result<void>{*error_} : Result<void>{}; }
    /// The number of parts.
    [[nodiscard]] std::size_t size() const { return prepared().size(); }
    /// A part as it was given. `index` is under `size()`.
    [[nodiscard]] const ShapePart& operator[](std::size_t index) const { return prepared()[index]; }
    /// How far the furthest point is from the anchor, to within 4 steps.
    [[nodiscard]] Fixed reach() const { return reach_; }

    /// Whether they have the same parts in the same order.
    friend bool operator==(const Shape& a, const Shape& b);

private:
    friend struct detail::ShapeAccess;

    [[nodiscard]] std::span<const detail::PreparedPart> prepared() const {
        if (error_ || !several_.empty()) {
            return several_;
        }
        return {&single_, 1};
    }

    detail::PreparedPart single_;
    std::vector<detail::PreparedPart> several_;
    Fixed reach_;
    /// The corners of a rectangle that holds the shape, in the frame of its pose.
    Vec2 low_;
    Vec2 high_;
    /// For a lone rect, box or capsule that is neither offset nor turned: its rectangle's corners, and what
    /// a test adds to a body's radius. That is zero for any other shape.
    Vec2 box_low_;
    Vec2 box_high_;
    Fixed box_margin_;
    std::optional<Error> error_;
};

/// The union of the two, for figures and parts as well as shapes.
Shape operator+(const Shape& a, const Shape& b);

} // namespace lockhit
