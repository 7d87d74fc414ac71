#include "geometry/kernel.hpp"
#include "lockhit/math/literals.hpp"

#include "geometry/cases.hpp"
#include "math/samples.hpp"
#include "support/catch.hpp"

namespace lockhit::test {
namespace {

using namespace literals;
using Hits = std::vector<std::uint32_t>;

/// Checks that every kernel finds just the bodies that the single test hits, in rising order.
void check_kernels(const Case& placed, const Crowd& crowd, Tally& tally) {
    static const std::vector<detail::Kernel> kernels = detail::supported_kernels();
    Hits expected;
    for (std::uint32_t i = 0; i < crowd.x.size(); ++i) {
        const bool hit = hits(placed.shape, placed.pose, crowd[i]);
        tally.add(hit);
        if (hit) {
            expected.push_back(i);
        }
    }
    for (const detail::Kernel& kernel : kernels) {
        Hits found(crowd.x.size());
        found.resize(detail::find_hits_with(kernel, placed.shape, placed.pose, crowd.columns(), found));
        if (found != expected) {
            Hits disputed;
            std::set_symmetric_difference(found.begin(), found.end(), expected.begin(), expected.end(),
                                          std::back_inserter(disputed));
            CAPTURE(kernel.name, placed.text, disputed);
            FAIL(crowd[disputed.empty() ? 0 : disputed[0]]);
        }
    }
}

/// Roughly the unit in which the sieve measures this shape, give or take a few doublings.
Real any_grain(Rng& rng, const Case& placed) {
    const TruePart& part = placed.truth.parts[0];
    const Real size = std::max({part.radius + part.length, std::abs(part.boundary[0].from - part.origin),
                                std::abs(part.boundary[0].to - part.origin)});
    return std::max<Real>(size / detail::sieve_reach, 64) * static_cast<Real>(1 << rng.below(3));
}

TEST_CASE("the plain kernel comes first, and the best one is among the rest") {
    const std::vector<detail::Kernel> kernels = detail::supported_kernels();
    CHECK(kernels.at(0).name == "plain");
    CHECK(kernels.at(kernels.size() > 1 ? 1 : 0).sift == detail::best_kernel().sift);
}

TEST_CASE("every kernel agrees with the single test within a few grains of every edge and corner") {
    Rng rng{1};
    Tally tally;
    for (int i = 0; i < samples(3'000); ++i) {
        const Case placed = any_case(rng);
        const Real grain = any_grain(rng, placed);
        const Fixed measurable = std::min(point_at(grain * detail::sieve_large_body).x, max_body_radius);
        Crowd crowd;
        for (int j = 0; j < 160; ++j) {
            const Fixed radius = j % 2 == 0 ? any_length(rng, measurable) : rng.between(0_fx, measurable);
            const std::array<Real, 4> spreads{24, 3 * grain, 16 * grain, 2000 * grain};
            crowd.add(body_near(rng, placed, radius, spreads[static_cast<std::size_t>(j / 2 % 4)]));
        }
        check_kernels(placed, crowd, tally);
    }
    CHECK(tally.is_mixed());
}

TEST_CASE("every kernel agrees with the single test on huge, distant and invalid bodies") {
    Rng rng{2};
    Tally tally;
    for (int i = 0; i < samples(2'000); ++i) {
        const Case placed = any_case(rng);
        Crowd crowd;
        for (int j = 0; j < 20; ++j) {
            const Fixed radius = any_length(rng, max_body_radius);
            crowd.add(body_near(rng, placed, radius, radius.raw()));
            crowd.add(body_near(rng, placed, radius, 500));

            const Real range = any_length(rng, Fixed::max()).raw();
            crowd.add({point_at(spot_of(placed.pose.anchor) + 2 * range * any_direction(rng)), radius});

            const Fixed excess = any_length(rng, Fixed::max());
            crowd.add({body_near(rng, placed, 0_fx, 500).position, -excess});
            crowd.add({body_near(rng, placed, max_body_radius, range).position, max_body_radius + excess});
        }
        check_kernels(placed, crowd, tally);
    }
    CHECK(tally.is_mixed());
}

TEST_CASE("every kernel agrees with the single test for an anchor outside the world") {
    Rng rng{3};
    Tally tally;
    for (const Vec2 anchor : {Vec2{Fixed::max(), -Fixed::max()}, Vec2{-30000_fx, 32000_fx}}) {
        for (const char* text : {"circle radius=2 at=(7000 0)", "rect length=8000 width=0", "circle radius=3",
                                 "triangle points=(7000 0)(0 7000)(-5 -5)", "sector radius=7000 angle=300"}) {
            for (const char* heading : {"-45", "135"}) {
                const Case placed = facing_case(text, anchor, heading);
                Crowd crowd;
                for (int j = 0; j < 200; ++j) {
                    const Fixed radius = any_length(rng, max_body_radius);
                    const Body body = body_near(rng, placed, radius, 1000);
                    crowd.add({j % 4 == 0 ? -body.position : body.position, radius});
                }
                check_kernels(placed, crowd, tally);
            }
        }
    }
    CHECK(tally.is_mixed());
}

TEST_CASE("a batch may have any length") {
    std::vector<std::size_t> lengths;
    for (std::size_t length = 0; length <= 70; ++length) {
        lengths.push_back(length);
    }
    const std::size_t queue = detail::BodyBlocks::capacity * detail::block_size;
    lengths.insert(lengths.end(), {queue - 1, queue, queue + 1, 2 * queue + 17});
    Rng rng{4};
    Tally tally;
    for (const std::size_t length : lengths) {
        for (int i = 0; i < 4; ++i) {
            const Case placed = any_case(rng);
            Crowd crowd;
            for (std::size_t j = 0; j < length; ++j) {
                crowd.add(body_near(rng, placed, 0.01_fx, j % 2 == 0 ? 30 : placed.shape.reach().raw()));
            }
            // A copy has no spare room, so a sanitizer sees any read past the end.
            check_kernels(placed, Crowd{crowd}, tally);
        }
    }
    CHECK(tally.is_mixed());
}

/// Forty points, one at each whole x from 0.
Crowd row_of_points() {
    Crowd crowd;
    for (int x = 0; x < 40; ++x) {
        crowd.add({{Fixed::from_int(x), 0_fx}});
    }
    return crowd;
}

TEST_CASE("a short output takes the first hits, and the count is still of all") {
    const Crowd crowd = row_of_points();
    const Shape ring = Ring{14_fx, 35_fx};
    Hits found(5, 99);
    CHECK(find_hits(ring, {}, crowd.columns(), std::span{found}.first(3)) == 22);
    CHECK(found == Hits{14, 15, 16, 99, 99});
    CHECK(find_hits(ring, {}, crowd.columns(), {}) == 22);
}

TEST_CASE("the shortest column gives the number of bodies") {
    const Crowd crowd = row_of_points();
    for (const auto column : {&BodyColumns::x, &BodyColumns::y, &BodyColumns::radius}) {
        BodyColumns columns = crowd.columns();
        columns.*column = (columns.*column).first(19);
        CHECK(find_hits(Circle{100_fx}, {}, columns, {}) == 19);
    }
}

TEST_CASE("a union hits a body once, and a refused shape hits none") {
    const Crowd crowd = row_of_points();
    CHECK(find_hits(Circle{9_fx} + Capsule{18_fx, 1_fx}, {}, crowd.columns(), {}) == 20);
    CHECK(find_hits(Circle{9000_fx}, {}, crowd.columns(), {}) == 0);
}

} // namespace
} // namespace lockhit::test
