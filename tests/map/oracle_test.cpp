#include "oracle.hpp"
#include "plans.hpp"

#include <numbers>

namespace lockhit::test {
namespace {

/// In units, as the radius is.
Real true_length(const std::vector<Wall>& walls, Real radius, Vec2 from, Vec2 to) {
    const std::array spots{spot_of(from), spot_of(to)};
    return TrueWays{TrueWalls{walls}, radius * 65'536, spots}.lengths_from(0)[1] / 65'536;
}

} // namespace

TEST_CASE("the oracle measures the distance to a wall, and knows its inside") {
    const TrueWalls walls{std::array{Wall::box(at(0, 0), at(10, 10))}};
    CHECK(walls.clearance(spot_of(at(13, 14))) == 5 * 65'536);
    CHECK(walls.clearance(spot_of(at(2, 5))) == -2 * 65'536);
    CHECK(walls.clearance(spot_of(at(-9, 12)), spot_of(at(19, 12))) == 2 * 65'536);
    CHECK(walls.clearance(spot_of(at(-9, 9)), spot_of(at(19, 9))) == -65'536);
}

TEST_CASE("the oracle's ways follow tangents and arcs") {
    const Real round_one = 2 * std::sqrt(75.0L) + 5 * std::numbers::pi_v<Real> / 3;
    CHECK(std::abs(true_length({Wall::circle({}, 4_fx)}, 1, at(-10, 0), at(10, 0)) - round_one) < 1e-9L);
    // Over the end of one wall and under the next, which is the same way twice.
    const std::vector slalom{Wall::segment({}, at(0, -99)), Wall::segment(at(20, 0), at(20, 99))};
    CHECK(std::abs(true_length(slalom, 5, at(-10, 0), at(30, 0)) - 2 * round_one) < 1e-9L);
}

TEST_CASE("the oracle takes no arc through a gap that is too narrow") {
    const std::vector walls{Wall::segment(at(0, -16'000), {}), Wall::segment(at(0, 2), at(0, 16'000))};
    CHECK(true_length(walls, 0.9999L, at(-3, -9), at(3, -9)) < 23);
    CHECK(true_length(walls, 1.0001L, at(-3, -9), at(3, -9)) == endless);
}

} // namespace lockhit::test
