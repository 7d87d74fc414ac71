#include "lockhit/math/literals.hpp"

#include "geometry/cases.hpp"
#include "math/samples.hpp"
#include "support/catch.hpp"

namespace lockhit::test {
namespace {

using namespace literals;

constexpr Wide whole_tick = Wide::from_int(1);

Spot true_position(const MovingBody& body, Wide time) {
    const Real fraction = static_cast<Real>(time.raw()) * 0x1p-32L;
    return spot_of(body.from) + fraction * (spot_of(body.to) - spot_of(body.from));
}

/// Two discs that come within a few steps of touching, at any speeds and at any moment of the tick.
std::pair<MovingBody, MovingBody> any_near_pair(Rng& rng) {
    const Fixed first_radius = any_length(rng, max_body_radius);
    const Fixed second_radius = any_length(rng, max_body_radius);
    const Spot place = spot_of(any_place(rng));
    const Spot way = any_direction(rng);
    const Real apart = (first_radius + second_radius).raw() + 6 * any_fraction(rng) - 3;
    const Real time = std::clamp<Real>(1.5L * any_fraction(rng) - 0.25L, 0, 1);

    Spot shared = any_direction(rng);
    shared *= any_length(rng, Fixed::max()).raw();
    Spot closing = rng.chance(50_pct) ? way * Spot{0, 1} : any_direction(rng);
    closing *= any_length(rng, Fixed::max()).raw();
    const auto through = [time](Spot spot, Spot motion, Fixed radius) {
        return MovingBody{point_at(spot - time * motion), point_at(spot + (1 - time) * motion), radius};
    };
    return {through(place, shared + closing, first_radius),
            through(place + apart * way, shared - closing, second_radius)};
}

TEST_CASE("two moving discs meet if they ever touch, at the moment that they first do") {
    Rng rng{1};
    Tally tally;
    for (int i = 0; i < samples(80'000); ++i) {
        const std::pair<MovingBody, MovingBody> pair = any_near_pair(rng);
        const MovingBody& a = pair.first;
        const MovingBody& b = pair.second;
        const auto offset = [&](Wide time) { return true_position(b, time) - true_position(a, time); };
        const Real touching = (a.radius + b.radius).raw();
        const auto clearance_until = [&](Wide time) {
            return distance_to_segment({}, offset({}), offset(time)) - touching;
        };
        const std::optional<Wide> time = first_contact(a, b);
        tally.add(time.has_value());
        const Real clearance = clearance_until(whole_tick);
        REQUIRE_SAMPLE(time ? clearance <= epsilon : clearance > -epsilon, a, b, clearance);
        if (time) {
            // The last place of a time is up to three steps of the fastest motion.
            REQUIRE_SAMPLE(*time >= Wide{} && *time <= whole_tick, a, b);
            REQUIRE_SAMPLE(std::abs(offset(*time)) <= touching + 3, a, b, *time);
            REQUIRE_SAMPLE(*time == Wide{} || clearance_until(*time) >= -1, a, b, *time);
        }
        REQUIRE_SAMPLE(first_contact(b, a) == time, a, b);
        for (const Mirror mirror : mirrors) {
            REQUIRE_SAMPLE(first_contact(mirrored(mirror, a), mirrored(mirror, b)) == time, a, b);
        }
    }
    CHECK(tally.is_mixed());
}

TEST_CASE("a tangent is a contact, and one step wider is not, across the whole world") {
    const MovingBody shot{{-16000_fx, 3_fx}, {16000_fx, 3_fx}, 1_fx};
    CHECK(first_contact(shot, {{}, {}, 2_fx}) == whole_tick / 2);
    CHECK_FALSE(first_contact(shot, {{}, {}, 2_fx - step}));

    const MovingBody slanted{{-12004_fx, -15997_fx}, {11996_fx, 16003_fx}};
    CHECK(first_contact(slanted, {{}, {}, 5_fx}) == whole_tick / 2);
    CHECK_FALSE(first_contact(slanted, {{}, {}, 5_fx - step}));
}

TEST_CASE("two points that swap the furthest corners meet in the middle") {
    const Vec2 corner{Fixed::max(), Fixed::max()};
    CHECK(first_contact({-corner, corner}, {corner, -corner}) == whole_tick / 2);
    const Vec2 other{corner.x, -corner.y};
    CHECK_FALSE(first_contact({-corner, corner, 1000_fx}, {other, other, 1000_fx}));
}

TEST_CASE("a touch at either end of the tick counts") {
    const MovingBody target{{}, {}, 4_fx};
    CHECK(first_contact({{3_fx, 4_fx}, {30_fx, 40_fx}, 1_fx}, target) == Wide{});
    CHECK(first_contact({{30_fx, 40_fx}, {3_fx, 4_fx}, 1_fx}, target) == whole_tick);
    CHECK_FALSE(first_contact({{3_fx, 4_fx + step}, {30_fx, 40_fx}, 1_fx}, target));
    CHECK_FALSE(first_contact({{30_fx, 40_fx}, {3_fx, 4_fx + step}, 1_fx}, target));
}

TEST_CASE("discs that cross the same spot at different moments, or keep pace, do not meet") {
    const MovingBody east{{-10_fx, 0_fx}, {10_fx, 0_fx}, 1_fx};
    CHECK_FALSE(first_contact(east, {{0_fx, -2_fx}, {0_fx, 18_fx}, 1_fx}));
    CHECK_FALSE(first_contact(east, {{-7_fx, 0_fx}, {13_fx, 0_fx}, 1_fx}));
}

TEST_CASE("a shot that starts inside a body or a shape hits it at once") {
    const MovingBody shot{{1_fx, 0_fx}, {500_fx, 0_fx}};
    CHECK(first_contact(shot, {{}, {}, 2_fx}) == Wide{});
    CHECK(first_contact(Sector{4_fx, 60_deg}, {}, shot) == Wide{});
}

TEST_CASE("a moving disc meets a shape if it ever touches, and never later than it first does") {
    Rng rng{2};
    Tally tally;
    int midway = 0;
    for (int i = 0; i < samples(5'000); ++i) {
        const Case placed = any_case(rng);
        for (int j = 0; j < 12; ++j) {
            const Fixed radius = any_length(rng, max_body_radius);
            const MovingBody body =
                path_near(rng, placed, radius, j % 4 == 0 ? placed.shape.reach().raw() : 40);
            const std::optional<Wide> time = first_contact(placed.shape, placed.pose, body);
            const Spot end = true_position(body, time.value_or(whole_tick));
            const Real clearance = placed.truth.distance_to(spot_of(body.from), end) - radius.raw();
            tally.add(time.has_value());
            REQUIRE_SAMPLE(time == Wide{} || clearance > epsilon, placed.text, body, clearance);
            if (time) {
                midway += *time > Wide{} ? 1 : 0;
                const Real gap = placed.truth.distance_to(end) - radius.raw();
                REQUIRE_SAMPLE(gap <= 24 && *time >= Wide{} && *time <= whole_tick, placed.text, body, gap);
            }
        }
    }
    CHECK(tally.is_mixed());
    CHECK(midway > tally.hits / 10);
}

TEST_CASE("a sweep meets whatever the single test hits at either end, and is as mirror-fair") {
    Rng rng{3};
    Tally tally;
    for (int i = 0; i < samples(3'000); ++i) {
        const Case placed = any_case(rng);
        const Angle heading = placed.pose.direction.heading();
        const Pose pose = Pose::facing(placed.pose.anchor, heading);
        for (const Mirror mirror : mirrors) {
            const Shape image = mirrored(mirror, placed.shape);
            const Pose image_pose = Pose::facing(mirrored(mirror, pose.anchor), mirrored(mirror, heading));
            for (int j = 0; j < 8; ++j) {
                const Fixed radius = any_length(rng, max_body_radius);
                const MovingBody body = path_near(rng, placed, radius, 20);
                const std::optional<Wide> time = first_contact(placed.shape, pose, body);
                tally.add(time.has_value());
                REQUIRE_SAMPLE(first_contact(image, image_pose, mirrored(mirror, body)) == time, placed.text,
                               body);
                REQUIRE_SAMPLE(time == Wide{} || !hits(placed.shape, pose, {body.from, radius}), placed.text,
                               body);
                REQUIRE_SAMPLE(time || !hits(placed.shape, pose, {body.to, radius}), placed.text, body);
            }
        }
    }
    CHECK(tally.is_mixed());
}

TEST_CASE("a point that crosses the whole world does not tunnel through a wall of no thickness") {
    const MovingBody shot{{-16000_fx, 0_fx}, {16000_fx, 0_fx}};
    const Shape wall = Box{{8_fx, -1_fx}, {8_fx, 1_fx}};
    const Vec2 met = position_at(shot, first_contact(wall, {}, shot).value_or(Wide{}));
    CHECK(met.x <= 8_fx);
    CHECK(met.x >= 8_fx - 24 * step);
    CHECK_FALSE(first_contact(Circle{-1_fx}, {}, shot));
}

TEST_CASE("a position along a path is rounded once, and stays within the tick") {
    Rng rng{4};
    for (int i = 0; i < samples(20'000); ++i) {
        const MovingBody body = any_near_pair(rng).first;
        const Wide time = rng.between(Wide{}, whole_tick);
        const Spot error = spot_of(position_at(body, time)) - true_position(body, time);
        REQUIRE_SAMPLE(std::max(std::abs(error.real()), std::abs(error.imag())) <= 0.5L + epsilon, body,
                       time);
        REQUIRE_SAMPLE(position_at(body, -time) == body.from, body);
        REQUIRE_SAMPLE(position_at(body, whole_tick + time) == body.to, body);
    }
}

} // namespace
} // namespace lockhit::test
