#include "lockhit/geometry/outline.hpp"
#include "lockhit/math/literals.hpp"

#include "geometry/cases.hpp"
#include "math/samples.hpp"
#include "support/catch.hpp"

// Everything that measures a placed shape without giving a verdict.
namespace lockhit::test {
namespace {

using namespace literals;
using Loop = std::vector<Vec2>;

/// Positive for a counter-clockwise loop.
Real area_of(const Loop& loop) {
    Real twice = 0;
    for (std::size_t i = 2; i < loop.size(); ++i) {
        twice += (std::conj(spot_of(loop[i - 1] - loop[0])) * spot_of(loop[i] - loop[0])).imag();
    }
    return twice / 2 / unit / unit;
}

TEST_CASE("a pose has forward along +x and left along +y") {
    const Pose north = Pose::aimed({10_fx, 20_fx}, {10_fx, 25_fx});
    CHECK(north.to_world({3_fx, 1_fx}) == Vec2{9_fx, 23_fx});
    CHECK(north.to_local({9_fx, 23_fx}) == Vec2{3_fx, 1_fx});
    CHECK(Pose::aimed(north.anchor, north.anchor, 90_deg).direction == north.direction);
}

TEST_CASE("a pose carries points both ways to within two steps") {
    Rng rng{1};
    for (int i = 0; i < samples(20'000); ++i) {
        const Vec2 anchor = any_place(rng);
        const Vec2 local = any_place(rng) / 2;
        const Angle heading = rng.angle();
        const Pose pose = Pose::facing(anchor, heading);
        const Spot forward = towards(heading.raw() * 360.0L * 0x1p-32L);
        const Spot world = spot_of(anchor) + spot_of(local) * forward;
        REQUIRE_SAMPLE(std::abs(spot_of(pose.to_world(local)) - world) < 2, anchor, heading, local);
        const Spot back = (spot_of(point_at(world)) - spot_of(anchor)) / forward;
        REQUIRE_SAMPLE(std::abs(spot_of(pose.to_local(point_at(world))) - back) < 2, anchor, heading, local);
    }
}

TEST_CASE("a pose saturates only its result") {
    const Vec2 corner{Fixed::max(), Fixed::max()};
    CHECK(Pose::facing(-corner, 45_deg).to_local(corner) == Vec2{Fixed::max(), 0_fx});
    CHECK(Pose::facing(corner, 0_deg).to_world(corner) == corner);
    // The turned offset is 30,000 times the root of 2, which no Fixed holds.
    const Vec2 world = Pose::facing({0_fx, -16000_fx}, 45_deg).to_world({30000_fx, 30000_fx});
    CHECK(abs(world.y - 26426.40687_fx).raw() <= 3);
}

TEST_CASE("distance is zero just when the body is hit, and otherwise within 16 steps of the truth") {
    Rng rng{2};
    Tally tally;
    for (int i = 0; i < samples(4'000); ++i) {
        const Case placed = any_case(rng);
        for (int j = 0; j < 16; ++j) {
            const Fixed radius = any_length(rng, max_body_radius);
            const Real spread = j % 2 == 0 ? 24 : Real{4} * any_length(rng, Fixed::max()).raw();
            const Body body = body_near(rng, placed, radius, spread);
            const Amount gap = distance(placed.shape, placed.pose, body);
            const Real truth = std::max<Real>(placed.clearance(body), 0);
            tally.add(gap == 0_amt);
            REQUIRE_SAMPLE((gap == 0_amt) == hits(placed.shape, placed.pose, body), placed.text, body);
            REQUIRE_SAMPLE(std::abs(static_cast<Real>(gap.raw()) - truth) <= 16, placed.text, body, gap,
                           truth);
        }
    }
    CHECK(tally.is_mixed());
}

TEST_CASE("reach is the distance to the furthest point, to within 4 steps") {
    Rng rng{3};
    for (int i = 0; i < samples(4'000); ++i) {
        const Case placed = i % 2 == 0 ? any_case(rng) : longest_case(rng);
        const Real truth = placed.truth.furthest_from(spot_of(placed.pose.anchor));
        REQUIRE_SAMPLE(std::abs(placed.shape.reach().raw() - truth) <= 4, placed.text, truth);
    }
}

TEST_CASE("bounds hold every point that can be hit, with under 32 steps to spare") {
    Rng rng{4};
    for (int i = 0; i < samples(4'000); ++i) {
        const Case placed = any_case(rng);
        const Bounds box = bounds(placed.shape, placed.pose);
        for (const Real spare : {box.high.x.raw() - placed.truth.furthest_along({1, 0}),
                                 box.high.y.raw() - placed.truth.furthest_along({0, 1}),
                                 -box.low.x.raw() - placed.truth.furthest_along({-1, 0}),
                                 -box.low.y.raw() - placed.truth.furthest_along({0, -1})}) {
            // A point may be hit from up to 16 steps away.
            REQUIRE_SAMPLE(spare >= 16 && spare < 32, placed.text, spare);
        }
    }
}

TEST_CASE("an outline lies on the edge of each part, and follows all of it") {
    Rng rng{5};
    for (int i = 0; i < samples(1'500); ++i) {
        const Case placed = any_case(rng);
        std::vector<Piece> chords;
        for (const Loop& loop : outline(placed.shape, placed.pose, 24)) {
            for (std::size_t j = 0; j < loop.size(); ++j) {
                chords.push_back({spot_of(loop[j]), spot_of(loop[(j + 1) % loop.size()])});
                const auto is_on = [&](const TruePart& part) {
                    return part.distance_to_boundary(spot_of(loop[j])) <= 8;
                };
                REQUIRE_SAMPLE(std::any_of(placed.truth.parts.begin(), placed.truth.parts.end(), is_on),
                               placed.text, loop[j]);
            }
        }
        const TruePart& last = placed.truth.parts.back();
        for (const Piece& piece : last.boundary) {
            if (last.is_round() && piece.radius == 0) {
                continue;
            }
            const Spot edge = piece.at(any_fraction(rng));
            const Real sag = piece.radius * (1 - towards(7.5L).real());
            const auto follows = [&](const Piece& chord) { return chord.distance_to(edge) <= sag + 8; };
            REQUIRE_SAMPLE(std::any_of(chords.begin(), chords.end(), follows), placed.text, edge);
        }
    }
}

TEST_CASE("a part's loop runs counter-clockwise and a hole's clockwise") {
    const auto check_areas = [](const std::string& text, const std::vector<Real>& areas) {
        CAPTURE(text);
        const Case placed = facing_case(text, {100_fx, -7_fx}, "200");
        const std::vector<Loop> loops = outline(placed.shape, placed.pose, 4096);
        REQUIRE(loops.size() == areas.size());
        for (std::size_t i = 0; i < loops.size(); ++i) {
            CHECK(std::abs(area_of(loops[i]) - areas[i]) < 0.001L);
        }
    };
    check_areas("circle radius=2", {4 * pi});
    check_areas("ring inner=1 radius=2", {4 * pi, -pi});
    check_areas("sector radius=2 angle=90", {pi});
    check_areas("sector inner=1 radius=3 angle=270", {6 * pi});
    check_areas("sector inner=1 radius=2 angle=360", {4 * pi, -pi});
    check_areas("rect length=4 width=2 back=1 + capsule length=3 radius=1 turn=30", {10, 6 + pi});
    check_areas("box from=(5 2) to=(1 6)", {16});
    check_areas("triangle points=(0 0)(4 0)(0 4) + triangle points=(0 4)(4 0)(0 0)", {8, 8});
    check_areas("polygon points=(0 6)(2 6)(2 2)(6 2)(6 0)(0 0)", {20});
}

TEST_CASE("an outline repeats no point, and has 4 to 4,096 chords to a turn") {
    CHECK(outline(Circle{5_fx}, {}).at(0).size() == 64);
    CHECK(outline(Circle{5_fx}, {}, -1).at(0).size() == 4);
    CHECK(outline(Circle{5_fx}, {}, INT32_MAX).at(0).size() == 4096);
    CHECK(outline(Sector{5_fx, 90_deg}, {}).at(0).size() == 18);
    CHECK(outline(Rect{5_fx, 2_fx}, {}).at(0).size() == 4);
    CHECK(outline(Circle{}, {}) == std::vector<Loop>{Loop{Vec2{}}});
}

TEST_CASE("a refused shape has no outline, no extent and no distance") {
    const Shape refused = Circle{-1_fx};
    const Pose pose{{3_fx, 4_fx}};
    CHECK(outline(refused, pose).empty());
    CHECK(bounds(refused, pose).low == pose.anchor);
    CHECK(bounds(refused, pose).high == pose.anchor);
    CHECK(distance(refused, pose, {pose.anchor, 1_fx}) == Amount::max());
}

} // namespace
} // namespace lockhit::test
