#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/literals.hpp"

#include "geometry/cases.hpp"
#include "math/samples.hpp"
#include "support/catch.hpp"

namespace lockhit::test {
namespace {

using namespace literals;

/// Whether the body is too near to touching an exact rim for the oracle to call. Integers test those below.
bool is_on_exact_rim(const Case& placed, Body body) {
    return std::any_of(placed.truth.parts.begin(), placed.truth.parts.end(), [&](const TruePart& part) {
        return part.is_round() && part.origin == spot_of(placed.pose.anchor) &&
               std::abs(part.distance_to_boundary(spot_of(body.position)) - body.radius.raw()) <= epsilon;
    });
}

/// Checks the first two promises on bodies that all but touch.
void check_band(Rng rng, Case (*make_case)(Rng&), int cases) {
    Tally decided;
    for (int i = 0; i < cases; ++i) {
        const Case placed = make_case(rng);
        for (int j = 0; j < 30; ++j) {
            const Fixed radius = any_length(rng, max_body_radius);
            const Body body = body_near(rng, placed, radius, j % 6 == 0 ? placed.shape.reach().raw() : 32);
            const Real clearance = placed.clearance(body);
            const bool hit = hits(placed.shape, placed.pose, body);
            REQUIRE_SAMPLE(hit ? clearance <= 16 : clearance > epsilon || is_on_exact_rim(placed, body),
                           placed.text, body, clearance);
            if (clearance <= 0 || clearance > 16) {
                decided.add(hit);
            }
        }
    }
    CHECK(decided.is_mixed());
}

TEST_CASE("touching always hits, and over 16 steps of clearance always misses") {
    check_band(Rng{1}, any_case, samples(8'000));
}

TEST_CASE("the band holds for a part that is offset 8,000 and reaches 16,000 back") {
    check_band(Rng{2}, longest_case, samples(3'000));
}

TEST_CASE("a shape of no width hits the point that it was aimed at") {
    const std::array<Shape, 4> lines{Sector{8000_fx, 0_deg}, Rect{8000_fx, 0_fx}, Capsule{8000_fx, 0_fx},
                                     Triangle{{Vec2{}, Vec2{8000_fx, 0_fx}, Vec2{}}}};
    Rng rng{3};
    for (int i = 0; i < samples(30'000); ++i) {
        const Vec2 anchor = any_place(rng);
        const Spot direction = any_direction(rng);
        const Real range = any_length(rng, 8000_fx - step).raw();
        const Vec2 target = anchor + point_at(direction * range);
        for (const Shape& line : lines) {
            REQUIRE_SAMPLE(hits(line, Pose::aimed(anchor, target), {target}), to_string(line), anchor,
                           target);
        }
    }
}

TEST_CASE("seven sectors that share a turn leave no crack") {
    const Shape slice = Sector{8000_fx, 360_deg / 7};
    Rng rng{4};
    for (int i = 0; i < samples(20'000); ++i) {
        const auto seam = static_cast<int>(rng.below(7));
        const Real range = 7999 * unit * any_fraction(rng);
        const Spot aside = Real{10} * any_direction(rng);
        const Body body{point_at(range * towards((seam + 0.5L) * 360 / 7) + aside * any_fraction(rng))};
        REQUIRE_SAMPLE(hits(slice, Pose::facing({}, 360_deg * seam / 7), body) ||
                           hits(slice, Pose::facing({}, 360_deg * (seam + 1) / 7), body),
                       body);
    }
}

TEST_CASE("circles and rings on the anchor, and range checks, are exact") {
    Rng rng{5};
    Tally tally;
    for (int i = 0; i < samples(100'000); ++i) {
        const Fixed outer = any_length(rng, max_shape_reach);
        const Fixed inner = any_length(rng, outer);
        const Fixed radius = any_length(rng, max_body_radius);
        const Vec2 anchor = any_place(rng);
        const Pose pose = Pose::facing(anchor, rng.angle());
        const Angle turn = rng.angle();
        const std::int64_t furthest = (outer + radius).raw();
        const std::int64_t nearest = std::max((inner - radius).raw(), 0);

        const auto range = static_cast<Real>((i % 2 == 0 ? furthest : nearest) + rng.between(-1, 1));
        const Vec2 offset = point_at(range * any_direction(rng));
        const Body body{anchor + offset, radius};
        const std::int64_t x = offset.x.raw();
        const std::int64_t y = offset.y.raw();
        const bool in_disc = x * x + y * y <= furthest * furthest;
        const bool in_ring = in_disc && x * x + y * y >= nearest * nearest;
        tally.add(in_ring);
        REQUIRE_SAMPLE(in_range(anchor, outer, body) == in_disc, anchor, outer, body);
        REQUIRE_SAMPLE(hits(Circle{outer}, pose, body) == in_disc, anchor, outer, body);
        REQUIRE_SAMPLE(hits(ShapePart{Ring{inner, outer}, {}, turn}, pose, body) == in_ring, anchor, inner,
                       outer, body);
        REQUIRE_SAMPLE(hits(Sector{outer, 360_deg, inner}, pose, body) == in_ring, anchor, inner, outer,
                       body);
    }
    CHECK(tally.is_mixed());
}

TEST_CASE("a circle on the anchor stays exact in a union") {
    const Shape shape = Circle{5_fx} + Rect{20_fx, 1_fx};
    CHECK(hits(shape, {}, {{-3_fx, 4_fx}}));
    CHECK_FALSE(hits(shape, {}, {{-3_fx, 4_fx + step}}));
}

TEST_CASE("a range check is exact across the whole plane, and nothing is within a negative range") {
    const Vec2 from{-24000_fx, -32000_fx};
    CHECK(in_range(from, 79'000_amt, {-from, 1000_fx}));
    CHECK_FALSE(in_range(from, 79'000_amt - step, {-from, 1000_fx}));
    CHECK(in_range(from, Amount::max(), {-from, 1000_fx}));
    CHECK(in_range(from, 0_amt, {from}));
    CHECK_FALSE(in_range(from, -step, {from, 5_fx}));
}

TEST_CASE("a body's radius is clamped to 0 to 1,000") {
    CHECK(hits(Circle{5_fx}, {}, {{5_fx, 0_fx}, -3_fx}));
    CHECK(hits(Circle{5_fx}, {}, {{1005_fx, 0_fx}, Fixed::max()}));
    CHECK_FALSE(hits(Circle{5_fx}, {}, {{1005_fx + step, 0_fx}, Fixed::max()}));
    CHECK_FALSE(in_range({}, 5_amt, {{1005_fx + step, 0_fx}, Fixed::max()}));
}

TEST_CASE("a body as far away as a point can be does not wrap round into a hit") {
    Rng rng{6};
    for (int i = 0; i < samples(1'000); ++i) {
        Case placed = any_case(rng);
        placed.pose.anchor = {-Fixed::max(), -Fixed::max()};
        for (const Vec2 far : {-placed.pose.anchor, Vec2{Fixed::max(), -Fixed::max()}, Vec2{step, step}}) {
            REQUIRE_SAMPLE(!hits(placed.shape, placed.pose, {far, max_body_radius}), placed.text, far);
        }
    }
}

TEST_CASE("where a polygon's edges cross, the even-odd rule says what is inside") {
    const Case star = facing_case("polygon points=(0 10)(6 -8)(-10 3)(10 3)(-6 -8)", {}, "0");
    CHECK(hits(star.shape, star.pose, {{0_fx, 6_fx}}));
    CHECK_FALSE(hits(star.shape, star.pose, {{0_fx, 0_fx}, 1_fx}));
}

/// The same shape, with its parts and their corners listed backwards.
Shape reversed(const Shape& shape) {
    std::vector<ShapePart> parts;
    for (std::size_t i = shape.size(); i-- > 0;) {
        Figure& figure = parts.emplace_back(shape[i]).figure;
        if (auto* polygon = std::get_if<Polygon>(&figure)) {
            std::reverse(polygon->points.begin(), polygon->points.end());
        } else if (auto* triangle = std::get_if<Triangle>(&figure)) {
            std::swap(triangle->points[0], triangle->points[1]);
        } else if (auto* box = std::get_if<Box>(&figure)) {
            std::swap(box->from, box->to);
        }
    }
    return Shape{std::span<const ShapePart>{parts}};
}

TEST_CASE("a mirror, a quarter turn or the other winding changes no verdict, even inside the band") {
    Rng rng{7};
    Tally in_band;
    for (int i = 0; i < samples(3'000); ++i) {
        const Case placed = any_case(rng);
        const Vec2 anchor = placed.pose.anchor;
        // Both are within a few steps of the case's own pose, anywhere on the shape.
        const Angle heading = placed.pose.direction.heading();
        const Vec2 aim = anchor + placed.pose.direction * 16000_fx;
        const Shape backwards = reversed(placed.shape);
        for (const Mirror mirror : mirrors) {
            const Shape image = mirrored(mirror, placed.shape);
            const Pose faced = Pose::facing(mirrored(mirror, anchor), mirrored(mirror, heading));
            const Pose aimed = Pose::aimed(mirrored(mirror, anchor), mirrored(mirror, aim));
            for (int j = 0; j < 20; ++j) {
                const Fixed radius = any_length(rng, max_body_radius);
                const Body body = body_near(rng, placed, radius, 14);
                const Body body_image{mirrored(mirror, body.position), radius};
                const bool hit = hits(placed.shape, Pose::facing(anchor, heading), body);
                in_band.add(hit);
                REQUIRE_SAMPLE(hits(image, faced, body_image) == hit, placed.text, body);
                REQUIRE_SAMPLE(hits(backwards, Pose::facing(anchor, heading), body) == hit, placed.text,
                               body);
                REQUIRE_SAMPLE(hits(image, aimed, body_image) ==
                                   hits(placed.shape, Pose::aimed(anchor, aim), body),
                               placed.text, body);
            }
        }
    }
    CHECK(in_band.is_mixed());
}

TEST_CASE("a mirror changes no verdict where turning a body lands halfway between two steps") {
    // At 30 degrees the sine is a half, so every odd step along an axis is a tie.
    const Vec2 aim{27712.81292_fx, 16000_fx};
    REQUIRE(Direction::between({}, aim).raw_y() == Direction::one / 2);
    const Shape beam = Rect{1_fx, 0_fx};
    Tally tally;
    for (int steps = 0; steps < 40; ++steps) {
        const Vec2 point{step * steps, 0_fx};
        const bool hit = hits(beam, Pose::aimed({}, aim), {point});
        tally.add(hit);
        for (const Mirror mirror : mirrors) {
            CHECK(hits(beam, Pose::aimed({}, mirrored(mirror, aim)), {mirrored(mirror, point)}) == hit);
        }
    }
    CHECK(tally.is_mixed());
}

} // namespace
} // namespace lockhit::test
