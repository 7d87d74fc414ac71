#pragma once

#include <complex>
#include <string>
#include <vector>

// True geometry in long double, to judge the library by. It shares no code with the library: it reads shape
// text for itself, keeps angles as real numbers, and works in the world's frame. Lengths are in steps.
namespace lockhit::test {

using Real = long double;
using Spot = std::complex<Real>;

inline constexpr Real pi = 3.14159265358979323846264338327950288L;
/// The steps in a length of one.
inline constexpr Real unit = 65536;
/// More than the oracle's own error, even where a long double is only a double.
inline constexpr Real epsilon = 1e-5L;

/// Decimal text as a length, rounded to steps.
Real steps_of(const std::string& text);
/// The unit vector of a heading in degrees.
Spot towards(Real degrees);
Real distance_to_segment(Spot point, Spot from, Spot to);

/// A piece of a boundary: a segment, or with a radius an arc that goes counter-clockwise.
struct Piece {
    Spot from;
    Spot to;
    Spot centre{};
    Real radius = 0;
    /// An arc's length in radians.
    Real span = 0;

    /// The point that is `fraction` of the way along.
    [[nodiscard]] Spot at(Real fraction) const;
    /// A unit vector at right angles to the piece there.
    [[nodiscard]] Spot normal(Real fraction) const;
    /// Whether an arc has a point that is along `offset` from its centre.
    [[nodiscard]] bool faces(Spot offset) const;
    [[nodiscard]] Real distance_to(Spot point) const;
};

/// One figure, placed in the world.
struct TruePart {
    std::string kind;
    Real inner = 0;
    Real radius = 0;
    Real length = 0;
    Real degrees = 360;
    /// In the part's own frame. Every figure with straight sides alone has them.
    std::vector<Spot> corners;
    Spot origin;
    Spot forward;
    std::vector<Piece> boundary;

    /// Whether it is a circle or a ring, or a sector too nearly full for an `Arc` to tell.
    [[nodiscard]] bool is_round() const {
        return corners.empty() && kind != "capsule" && degrees > 359.9999998L;
    }
    [[nodiscard]] bool contains(Spot point) const;
    [[nodiscard]] Real distance_to_boundary(Spot point) const;
};

/// A shape, placed in the world.
struct TrueShape {
    std::vector<TruePart> parts;

    /// `text` is well formed, and `forward` is a unit vector.
    explicit TrueShape(const std::string& text, Spot anchor = {}, Spot forward = 1);

    /// Zero from inside.
    [[nodiscard]] Real distance_to(Spot point) const;
    /// The least distance from any point of a segment.
    [[nodiscard]] Real distance_to(Spot from, Spot to) const;
    /// The distance from `point` to the shape's furthest point.
    [[nodiscard]] Real furthest_from(Spot point) const;
    /// The largest coordinate along a unit vector.
    [[nodiscard]] Real furthest_along(Spot direction) const;
};

} // namespace lockhit::test
