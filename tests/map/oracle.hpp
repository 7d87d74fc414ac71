#pragma once

#include "lockhit/map/wall.hpp"

#include <complex>
#include <limits>
#include <span>

// What is true of a list of walls, by brute force in floating point. All lengths are in steps.
namespace lockhit::test {

using Real = long double;
using Spot = std::complex<Real>;

inline constexpr Real endless = std::numeric_limits<Real>::infinity();

inline Spot spot_of(Vec2 point) {
    return {static_cast<Real>(point.x.raw()), static_cast<Real>(point.y.raw())};
}
/// The nearest point of the world.
Vec2 point_of(Spot spot);
inline Real size_of(Spot way) {
    return std::sqrt(way.real() * way.real() + way.imag() * way.imag());
}

/// All within `thickness` of a segment: a side of a polygon, a thin wall or a circle.
struct Stroke {
    Spot from;
    Spot to;
    Real thickness = 0;

    [[nodiscard]] Spot nearest_to(Spot spot) const;
    [[nodiscard]] Real gap_to(Spot spot) const { return size_of(spot - nearest_to(spot)) - thickness; }
    [[nodiscard]] Real gap_to(Spot start, Spot end) const;
    /// How far the way, or the stroke, would have to move for the two not to cross.
    [[nodiscard]] Real crossing_depth(Spot start, Spot end) const;
};

class TrueWalls {
public:
    explicit TrueWalls(std::span<const Wall> walls);

    [[nodiscard]] const std::vector<Stroke>& strokes() const { return strokes_; }
    /// The distance to the nearest wall, which is negative inside one.
    [[nodiscard]] Real clearance(Spot spot) const;
    /// The least along a way that starts outside all polygons. It is negative if the way crosses a side.
    [[nodiscard]] Real clearance(Spot from, Spot to) const;

private:
    std::vector<Stroke> strokes_;
    std::vector<std::vector<Spot>> polygons_;
};

/// The shortest ways for a disc between some spots, along true bitangents and arcs.
class TrueWays {
public:
    /// The radius is above 0, so that walls which touch are joined.
    TrueWays(const TrueWalls& walls, Real radius, std::span<const Spot> spots);

    /// To each of the spots. It is `endless` where there is no way.
    [[nodiscard]] std::vector<Real> lengths_from(std::size_t spot) const;

private:
    struct Circle;

    [[nodiscard]] bool is_clear(Spot from, Spot to) const;
    void add_bitangents(Circle& one, Circle& other);
    void add_arcs(Circle& circle);
    void link(std::size_t one, std::size_t other, Real length);

    std::vector<Stroke> strokes_;
    Real radius_;
    std::size_t spot_count_;
    std::vector<std::vector<std::pair<std::size_t, Real>>> links_;
};

} // namespace lockhit::test
