#pragma once

#include "geometry/oracle.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/sweep.hpp"
#include "lockhit/math/rng.hpp"

#include <array>
#include <iosfwd>

// Seeded cases, made to be hard: every size, every degenerate figure, and bodies that all but touch.
namespace lockhit {

std::ostream& operator<<(std::ostream& out, const Body& body);
std::ostream& operator<<(std::ostream& out, const MovingBody& body);

namespace test {

inline constexpr Fixed step = Fixed::from_raw(1);

Spot spot_of(Vec2 point);
/// The nearest point, saturated.
Vec2 point_at(Spot spot);

/// One placed shape, as the library sees it and as the oracle does.
struct Case {
    /// The shape's text and its pose, for a failure to show.
    std::string text;
    Shape shape;
    Pose pose;
    TrueShape truth;

    /// The true gap to the body. It is zero or less when they touch.
    [[nodiscard]] Real clearance(Body body) const;
};

/// `heading` is decimal text in degrees.
Case facing_case(const std::string& shape, Vec2 anchor, const std::string& heading);
Case aimed_case(const std::string& shape, Vec2 anchor, Vec2 target);

/// From 0 to 1.
Real any_fraction(Rng& rng);
/// A unit vector.
Spot any_direction(Rng& rng);
/// From 0 to `largest` steps, as likely to have few bits as many, and often at either end.
Fixed any_length(Rng& rng, Fixed largest);
/// A point of the world, often on its edge or in its corner.
Vec2 any_place(Rng& rng);
/// A valid shape of any kind and size, faced or aimed, anywhere in the world.
Case any_case(Rng& rng);
/// A valid part on the far side of its anchor that reaches almost 16,000 back: the worst case for rounding.
Case longest_case(Rng& rng);

/// A body that is within about `spread` steps of touching one of the edges or corners, from either side.
Body body_near(Rng& rng, const Case& placed, Fixed radius, Real spread);
/// A path that starts, ends or passes about that near. It is as often a graze as head on.
MovingBody path_near(Rng& rng, const Case& placed, Fixed radius, Real spread);

/// A reflection in either axis, or a quarter turn, of a whole case.
enum class Mirror : std::uint8_t { in_x_axis, in_y_axis, quarter_turn };
inline constexpr std::array mirrors{Mirror::in_x_axis, Mirror::in_y_axis, Mirror::quarter_turn};

Vec2 mirrored(Mirror mirror, Vec2 point);
MovingBody mirrored(Mirror mirror, const MovingBody& body);
Angle mirrored(Mirror mirror, Angle heading);
Shape mirrored(Mirror mirror, const Shape& shape);

/// Bodies as the batch tests take them.
struct Crowd {
    std::vector<Fixed> x;
    std::vector<Fixed> y;
    std::vector<Fixed> radius;

    void add(Body body);
    [[nodiscard]] Body operator[](std::size_t i) const { return {{x[i], y[i]}, radius[i]}; }
    [[nodiscard]] BodyColumns columns() const { return {x, y, radius}; }
};

/// Counts verdicts, so that a property can show that it met both kinds.
struct Tally {
    std::int64_t hits = 0;
    std::int64_t misses = 0;

    void add(bool hit) { ++(hit ? hits : misses); }
    /// Whether each kind was over a twentieth of all.
    [[nodiscard]] bool is_mixed() const { return 20 * std::min(hits, misses) > hits + misses; }
};

} // namespace test
} // namespace lockhit
