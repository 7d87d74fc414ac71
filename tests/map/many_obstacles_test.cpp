#include "lockhit/math/rng.hpp"
#include "plans.hpp"

#include <algorithm>
#include <functional>

// Work that grew with the square of the obstacles would take minutes in these.
namespace lockhit::test {
namespace {

constexpr Fixed walker = 0.5_fx;

Vec2 point_within(Fixed reach, Rng& rng) {
    const Fixed x = rng.between(-reach, reach);
    return {x, rng.between(-reach, reach)};
}

/// 2,025 buildings, from (0, 0) to (270, 270).
std::vector<Wall> town() {
    Rng rng{1};
    std::vector<Wall> buildings;
    for (int row = 0; row < 45; ++row) {
        for (int column = 0; column < 45; ++column) {
            const Vec2 corner = at(6 * column + 1, 6 * row + 1) + point_within(1_fx, rng);
            buildings.push_back(Wall::box(corner, corner + at(3, 3)));
        }
    }
    return buildings;
}

Pathfinder finder_among(const std::vector<Wall>& obstacles) {
    Pathfinder finder = Pathfinder::create({}, walker).or_throw();
    REQUIRE(finder.set_obstacles(obstacles));
    return finder;
}

/// Checks that it can be walked, and that a half turn with the obstacles in another order changes nothing.
Path fair_path_among(std::vector<Wall> obstacles, Vec2 from, Vec2 to) {
    Pathfinder finder = finder_among(obstacles);
    Path path = path_of(finder, from, to);
    const Map map = map_of(obstacles);
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        CHECK(!map.sweep({path.points[i - 1], path.points[i], walker}));
    }
    std::reverse(obstacles.begin(), obstacles.end());
    for (Wall& wall : obstacles) {
        std::transform(wall.points.begin(), wall.points.end(), wall.points.begin(), std::negate{});
    }
    finder = finder_among(obstacles);
    Path image = path_of(finder, -from, -to);
    std::transform(image.points.begin(), image.points.end(), image.points.begin(), std::negate{});
    CHECK(image.points == path.points);
    return path;
}

} // namespace

TEST_CASE("a path crosses a town of 2,000 buildings") {
    const Path path = fair_path_among(town(), at(-3, 40), at(273, 200));
    CHECK(path.reached);
    CHECK(path.length < 335_amt); // 5% over the straight line
}

TEST_CASE("a path to a fenced quarter of a large town ends at the fence") {
    std::vector<Wall> obstacles = town();
    const std::vector corners = Wall::box(at(131, 131), at(280, 280)).points;
    for (std::size_t i = 0; i < 4; ++i) {
        obstacles.push_back(Wall::segment(corners[i], corners[(i + 1) % 4]));
    }
    const Path path = fair_path_among(obstacles, at(-3, 150), at(203.5, 210));
    CHECK(!path.reached);
    // Past the limit of work it need not be the nearest place, which is 73 from the goal.
    CHECK(abs(path.points.back().x - 130.5_fx) < 3_fx);
    CHECK(distance(path.points.back(), at(203.5, 210)) < 80_fx);
}

TEST_CASE("a path goes round a wall of 300 pieces, and gives up at one of 3,000") {
    for (const int count : {300, 3'000}) {
        Rng rng{2};
        std::vector<Wall> pieces;
        for (int i = -count / 2; i < count / 2; ++i) {
            pieces.push_back(Wall::circle(at(0, i) + point_within(0.1_fx, rng), 0.7_fx));
        }
        const Path path = fair_path_among(pieces, at(-20, 3), at(20, 5));
        CHECK(path.reached == (count == 300));
        CHECK(length(path.points.back() - at(20, 5)) < 22_fx);
    }
}

TEST_CASE("the way out of a heap of 10,000 obstacles is the nearest") {
    Rng rng{3};
    std::vector<Wall> heap{Wall::circle(at(27, 0), 6_fx)};
    while (heap.size() < 10'000) {
        const Vec2 centre = point_within(20_fx, rng);
        heap.push_back(heap.size() % 2 == 0 ? Wall::circle(centre, 6_fx)
                                            : Wall::box(centre - at(5, 5), centre + at(5, 5)));
    }
    heap.push_back(Wall::box(at(-30, -30), at(30, 30)));
    Pathfinder finder = finder_among(heap);
    CHECK(is_near(finder.nearest_free(at(1, 3)).value(), 1, 30.5));
    const Path path = path_of(finder, at(1, 3), at(-4, 2));
    CHECK(!path.reached);
    CHECK(is_near(path.points.back(), -30.5, 2));
}

TEST_CASE("thousands of obstacles on one spot are as one") {
    Pathfinder finder = finder_among(std::vector(3'000, Wall::circle({}, 4.5_fx)));
    CHECK(length(finder.nearest_free(at(0, 3)).value() - at(0, 5)) < 0.05_fx);
    const Path path = path_of(finder, at(-10, 0), at(10, 0));
    CHECK(path.reached);
    CHECK(path.length < 22.7_amt);
}

} // namespace lockhit::test
