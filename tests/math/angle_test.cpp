#include "lockhit/math/direction.hpp"
#include "lockhit/math/literals.hpp"

#include "math/samples.hpp"
#include "support/catch.hpp"

#include <cmath>

namespace lockhit::test {
namespace {

using namespace literals;
using Real = long double;

constexpr Real radians_per_place = 3.14159265358979323846264338327950288L / 0x8000'0000;

Real error(std::int64_t raw, Real truth) {
    return std::abs(static_cast<Real>(raw) - truth);
}

bool is(Direction direction, std::int32_t x, std::int32_t y) {
    return direction.raw_x() == x && direction.raw_y() == y;
}

/// Both sides of 8,192 even cuts of the turn, among which a table's entries and seams must fall, and then
/// seeded angles.
template <class Use>
void for_each_angle(const Use& use) {
    for (std::uint32_t cut = 0; cut < 8192; ++cut) {
        for (const std::uint32_t past : {UINT32_MAX, 0U, 1U}) {
            use(Angle::from_raw((cut << 19) + past));
        }
    }
    Rng rng{3};
    for (int i = 0; i < samples(300'000); ++i) {
        use(rng.angle());
    }
}

/// Vectors other than zero: of every size, and on both sides of 2,048 even cuts of the slopes in an octant.
template <class Use>
void for_each_vector(const Use& use) {
    const auto use_raw = [&use](std::int64_t x, std::int64_t y) {
        if (x != 0 || y != 0) {
            use(Fixed::from_raw(x), Fixed::from_raw(y));
        }
    };
    for_each_pair(31, 31, use_raw);
    for (std::int64_t cut = 0; cut <= 2048; ++cut) {
        for (const std::int64_t past : {-1, 0, 1}) {
            use_raw(1 << 30, (cut << 19) + past);
        }
    }
    Rng rng{4};
    for (int i = 0; i < samples(100'000); ++i) {
        const std::int64_t x = rng.between(-INT32_MAX, INT32_MAX);
        const std::int64_t y = rng.between(-INT32_MAX, INT32_MAX);
        use_raw(x, y);
    }
}

TEST_CASE("a heading wraps and an arc does not") {
    CHECK(Angle{360_deg} == Angle{});
    CHECK(360_deg == Arc::full_turn());
    CHECK(Angle{-90_deg}.raw() == 0xC000'0000);
    CHECK(Angle{-90_deg}.degrees() == 270_fx);
    CHECK(Angle{270_deg} + Angle{135_deg} == Angle{45_deg});
    CHECK(Angle{45_deg} - Angle{90_deg} == -Angle{45_deg});
    CHECK((270_deg + 135_deg).degrees() == 405_amt);
    Angle heading = 315_deg;
    CHECK((heading += 90_deg) == Angle{45_deg});
    CHECK((heading -= 180_deg) == Angle{225_deg});
}

TEST_CASE("a turn takes the shorter way round, and an about-turn is to the left") {
    CHECK(Angle{315_deg}.turn_to(45_deg) == 90_deg);
    CHECK(Angle{45_deg}.turn_to(315_deg) == -90_deg);
    CHECK(Angle{}.turn_to(180_deg) == 180_deg);
    CHECK(Angle{180_deg}.turn_to({}) == 180_deg);
    CHECK(Angle{}.turn_to(Angle::from_raw(0x8000'0001)).raw() == -0x7FFF'FFFF);
}

TEST_CASE("a direction is within one last place of the true sine and cosine") {
    Real worst = 0;
    Real worst_fixed = 0;
    for_each_angle([&](Angle angle) {
        const Real x = std::cos(angle.raw() * radians_per_place);
        const Real y = std::sin(angle.raw() * radians_per_place);
        const Direction direction{angle};
        worst =
            std::max({worst, error(direction.raw_x(), x * 0x1p30L), error(direction.raw_y(), y * 0x1p30L)});
        worst_fixed =
            std::max({worst_fixed, error(cos(angle).raw(), x * 65536), error(sin(angle).raw(), y * 65536)});
    });
    // The error budget in docs/hit-tests.md rests on this figure.
    CHECK(worst < 0.84L);
    CHECK(worst_fixed < 0.5001L);
}

TEST_CASE("sine and cosine are exact on the axes") {
    constexpr std::int32_t one = 1 << 30;
    CHECK(is(Direction{}, one, 0));
    CHECK(is(Direction{0_deg}, one, 0));
    CHECK(is(Direction{90_deg}, 0, one));
    CHECK(is(Direction{180_deg}, -one, 0));
    CHECK(is(Direction{270_deg}, 0, -one));
    CHECK(sin(270_deg) == -1_fx);
    CHECK(cos(270_deg) == 0_fx);
}

TEST_CASE("the very end of a turn stays inside the table") {
    // One last place of an angle is pi/2 last places of a direction.
    CHECK(is(Direction{Angle::from_raw(UINT32_MAX)}, 1 << 30, -2));
    CHECK(sin(Angle::from_raw(UINT32_MAX)) == 0_fx);
    CHECK(cos(Angle::from_raw(UINT32_MAX)) == 1_fx);
}

TEST_CASE("sine and cosine are symmetric in all eight octants") {
    for_each_angle([](Angle angle) {
        const std::int32_t x = Direction{angle}.raw_x();
        const std::int32_t y = Direction{angle}.raw_y();
        const Angle about_diagonal = Angle{90_deg} - angle;
        REQUIRE_SAMPLE(is(Direction{-angle}, x, -y) && is(Direction{about_diagonal}, y, x), angle);
        REQUIRE_SAMPLE(sin(-angle) == -sin(angle) && cos(-angle) == cos(angle), angle);
        REQUIRE_SAMPLE(sin(about_diagonal) == cos(angle), angle);
    });
}

TEST_CASE("a length along a direction is rounded once") {
    Rng rng{5};
    for_each_angle([&rng](Angle angle) {
        const Direction direction{angle};
        const Fixed length = Fixed::from_raw(any_size(rng, 31));
        const Vec2 offset = direction * length;
        const Real scale = length.raw() * 0x1p-30L;
        REQUIRE_SAMPLE(error(offset.x.raw(), direction.raw_x() * scale) <= 0.5L &&
                           error(offset.y.raw(), direction.raw_y() * scale) <= 0.5L,
                       angle, length);
        REQUIRE_SAMPLE(direction * -length == -offset, angle, length);
    });
    CHECK(Direction{180_deg} * Fixed::max() == Vec2{-Fixed::max(), 0_fx});
}

TEST_CASE("the angle of the zero vector is zero") {
    CHECK(atan2(0_fx, 0_fx) == Angle{});
}

TEST_CASE("atan2(30000, 10000) does not overflow") {
    // atan(3) is 71.565051177... degrees.
    CHECK(atan2(30000_fx, 10000_fx).degrees() == 71.565051177_fx);
}

TEST_CASE("atan2 is exact on the axes and the diagonals at every length") {
    for (const Fixed size : {Fixed::from_raw(1), Fixed::from_raw(3), 1_fx, 12345.678_fx, Fixed::max()}) {
        CHECK(atan2(0_fx, size) == Angle{0_deg});
        CHECK(atan2(size, size) == Angle{45_deg});
        CHECK(atan2(size, 0_fx) == Angle{90_deg});
        CHECK(atan2(0_fx, -size) == Angle{180_deg});
        CHECK(atan2(-size, -size) == Angle{225_deg});
        CHECK(atan2(-size, 0_fx) == Angle{270_deg});
    }
}

TEST_CASE("atan2 is within one last place, and symmetric in all eight octants") {
    Real worst = 0;
    for_each_vector([&worst](Fixed x, Fixed y) {
        const Angle angle = atan2(y, x);
        const Real truth = std::atan2(static_cast<Real>(y.raw()), static_cast<Real>(x.raw()));
        worst = std::max(worst, std::abs(std::remainder(angle.raw() - truth / radians_per_place, 0x1p32L)));
        REQUIRE_SAMPLE(atan2(-y, x) == -angle && atan2(x, y) == Angle{90_deg} - angle, x, y);
    });
    CHECK(worst < 1);
}

TEST_CASE("the heading of a direction is the angle that made it, to within a last place") {
    for_each_angle([](Angle angle) {
        REQUIRE_SAMPLE(std::abs(angle.turn_to(Direction{angle}.heading()).raw()) <= 1, angle);
    });
}

Real error_between(Vec2 from, Vec2 to) {
    const Real x = static_cast<Real>(to.x.raw()) - from.x.raw();
    const Real y = static_cast<Real>(to.y.raw()) - from.y.raw();
    const Real scale = 0x1p30L / std::sqrt(x * x + y * y);
    const Direction direction = Direction::between(from, to);
    return std::max(error(direction.raw_x(), x * scale), error(direction.raw_y(), y * scale));
}

TEST_CASE("the direction between two points is within one last place, and as symmetric") {
    Real worst = 0;
    Real worst_beyond_world = 0;
    for_each_vector([&](Fixed x, Fixed y) {
        const Vec2 far_corner{-Fixed::max(), Fixed::max()};
        const Vec2 to{x, y};
        worst = std::max(worst, error_between({}, to));
        worst_beyond_world =
            std::max(worst_beyond_world, to == far_corner ? 0 : error_between(far_corner, to));
        const Direction direction = Direction::between({}, to);
        REQUIRE_SAMPLE(is(Direction::between({}, {x, -y}), direction.raw_x(), -direction.raw_y()), to);
        REQUIRE_SAMPLE(is(Direction::between({}, {y, x}), direction.raw_y(), direction.raw_x()), to);
        REQUIRE_SAMPLE(y != 0_fx || direction == Direction{x > 0_fx ? 0_deg : 180_deg}, to);
    });
    CHECK(worst <= 1);
    CHECK(worst_beyond_world < 2);
}

TEST_CASE("the direction from a point to itself is the fallback") {
    const Vec2 point{3_fx, -4_fx};
    CHECK(is(Direction::between(point, point), 1 << 30, 0));
    CHECK(is(Direction::between(point, point, 90_deg), 0, 1 << 30));
}

} // namespace
} // namespace lockhit::test
