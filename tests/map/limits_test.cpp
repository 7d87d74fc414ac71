#include "plans.hpp"

namespace lockhit::test {
namespace {

template <class IsWall>
MapDef square_grid(std::uint32_t size, const IsWall& is_wall) {
    MapDef def{.grid = {size}};
    for (std::uint32_t i = 0; i < size * size; ++i) {
        def.grid.cells.push_back(is_wall(i % size, i / size) ? Blocks{} : Blocks::nothing());
    }
    return def;
}

} // namespace

TEST_CASE("the largest grid loads, and one with a cell more is refused") {
    MapDef def = square_grid(2'048, [](std::uint32_t x, std::uint32_t y) { return x == 1'000 && y < 2'000; });
    CHECK(is_about(path_of(Map::create(def).or_throw(), {}, at(1'000, 0), at(1'001, 0)), 4'001));
    def.grid.cells.emplace_back();
    CHECK_CONTAINS(error_of(Map::create(def)), "grid: it has over 4194304 cells");
}

TEST_CASE("a map with too many corners is refused, in walls or in cells") {
    CHECK_CONTAINS(error_of(Map::create({std::vector(max_map_corners / 4 + 1, Wall::box({}, at(1, 1)))})),
                   "at most 250000 corners");
    CHECK_CONTAINS(error_of(Map::create(square_grid(
                       1'024, [](std::uint32_t x, std::uint32_t y) { return x % 2 == 0 && y % 2 == 0; }))),
                   "at most 250000 corners");
}

TEST_CASE("thousands of long walls that all cross are refused") {
    MapDef def;
    for (int i = 0; i < 1'500; ++i) {
        def.walls.push_back(Wall::box(at(i, 0), at(i + 0.5, 1'500)));
        def.walls.push_back(Wall::box(at(0, i), at(1'500, i + 0.5)));
    }
    CHECK_CONTAINS(error_of(Map::create(def)), "too intricate");
}

TEST_CASE("a map of too many circles can be swept, and is refused for paths") {
    std::vector<Wall> walls;
    for (int i = 0; i < 90'000; ++i) {
        const int row = i / 300;
        walls.push_back(Wall::circle(at(i % 300 * 9, row * 9), 1_fx));
    }
    const Map map = map_of(walls);
    CHECK(is_near(map.ray(at(904, 900), at(999, 900))->position, 908, 900));
    CHECK_CONTAINS(error_of(Pathfinder::create(map, 0.5_fx)), "too intricate");
}

TEST_CASE("a polygon may have the most corners, unless they make thousands of long slanted teeth") {
    Wall round;
    Wall comb;
    for (int i = 0; i < static_cast<int>(max_wall_corners); ++i) {
        round.points.push_back(at(500 * std::cos(i * 0.001533), 500 * std::sin(i * 0.001533)));
        comb.points.push_back(at(i * 0.01 + i % 2 * 900, i % 2 * 900));
    }
    CHECK(is_near(map_of({round}).ray(at(900, 0), {})->position, 500, 0));
    comb.points.back() = at(20, -9);
    CHECK_CONTAINS(error_of(check(comb)), "too intricate to check");
}

TEST_CASE("a path winds through a maze as large as the world") {
    std::vector<Wall> walls;
    for (int i = 0; i < 200; ++i) {
        const double side = i % 2 == 0 ? 1 : -1;
        walls.push_back(
            Wall::segment(at(i * 100 - 10'000, side * 16'000), at(i * 100 - 10'000, -side * 15'000)));
    }
    CHECK(is_about(path_of(map_of(walls), {}, at(-10'100, 15'000), at(10'000, -15'000)),
                   201 * std::hypot(100, 30'000)));
}

} // namespace lockhit::test
