#include "plans.hpp"

#include <algorithm>

namespace lockhit::test {
namespace {

/// Positive for a counter-clockwise loop.
double area_of(const std::vector<Vec2>& loop) {
    double area = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        area += to_double(cross(loop[i], loop[(i + 1) % loop.size()])) / 2;
    }
    return area;
}

} // namespace

TEST_CASE("a map with no walls stops nothing") {
    const Map map;
    CHECK(map.def().walls.empty());
    CHECK(map.outline().empty());
    CHECK(!map.sweep({at(-9, 0), at(9, 0), 1_fx}));
    CHECK(map.line_of_sight(at(-9, 0), at(9, 0)));
    CHECK(map.is_free({{}, max_body_radius}));
    CHECK(path_of(map, 1_fx, at(0, 0), at(3, 4)).points == std::vector{at(0, 0), at(3, 4)});
}

TEST_CASE("a copy of a map keeps its walls when the first is gone") {
    const std::vector walls{Wall::circle({}, 1_fx)};
    Map copy;
    copy = Map{map_of(walls)};
    CHECK(copy.def().walls == walls);
    CHECK(!copy.is_free({}));
}

TEST_CASE("an error in a map names its part") {
    const auto error = [](MapDef def) { return error_of(Map::create(std::move(def))); };
    CHECK_CONTAINS(error({{Wall::circle({}, 1_fx), Wall{}}}), "walls[1]: it has 0 points");
    CHECK_CONTAINS(error({.ground = {{at(0, 0), at(4, 4), at(4, 0), at(0, 4)}}}),
                   "ground[0]: the polygon crosses");
    const std::vector<Blocks> cells(6);
    CHECK_CONTAINS(error({.grid = {4, cells}}), "grid: 6 cells do not make rows of 4");
    CHECK_CONTAINS(error({.grid = {0, cells}}), "grid: 6 cells do not make rows of 0");
    CHECK_CONTAINS(error({.grid = {3, cells, {}, 0_fx}}), "grid: the size of a cell must be above 0");
    CHECK_CONTAINS(error({.grid = {3, cells, at(15'998, 0)}}), "grid: (16001 2) is outside the world");
    CHECK_CONTAINS(error({.grid = {3, cells, {}, Fixed::max()}}), "is outside the world");
}

TEST_CASE("a river stops walkers alone, and brush sight alone") {
    const Map map = Map::create({.grid = grid_of({".~.\".#."})}).or_throw();
    CHECK(is_near(map.sweep({at(0.5, 0.5), at(6.5, 0.5), 0.25_fx})->position, 0.75, 0.5));
    CHECK(is_near(map.ray(at(0.5, 0.5), at(6.5, 0.5))->position, 5, 0.5));
    CHECK(is_near(map.ray(at(0.5, 0.5), at(6.5, 0.5), Layer::sight)->position, 3, 0.5));
    CHECK(map.line_of_sight(at(0.5, 0.5), at(2.5, 0.5)));
    CHECK(!map.is_free({at(1.5, 0.5)}));
    CHECK(map.is_free({at(1.5, 0.5)}, Layer::shots));
}

TEST_CASE("from inside brush one sees out, and is not seen") {
    for (const Wall& brush : {Wall::box(at(-2, -2), at(2, 2), Blocks::only(Layer::sight)),
                              Wall::circle({}, 2_fx, Blocks::only(Layer::sight))}) {
        const Map map = map_of({brush});
        CHECK(map.line_of_sight(at(-1, 0), at(1, 0)));
        CHECK(map.line_of_sight(at(-1, 0), at(9, 0)));
        CHECK(!map.line_of_sight(at(9, 0), at(-1, 0)));
    }
}

TEST_CASE("a grid lies at its origin, with rows along y") {
    MapGrid grid = grid_of({"..#", "..."});
    grid.origin = at(-10, 20);
    grid.cell_size = 2_fx;
    const Map map = Map::create({.grid = grid}).or_throw();
    CHECK(!map.is_free({at(-5, 21)}));
    CHECK(map.is_free({at(-5, 23), 1_fx}));
    CHECK(!map.is_free({at(-5, 23), 1.01_fx}));
    CHECK(!map.is_free({at(-11, 21)}));
}

TEST_CASE("what lies off the ground blocks what the map says") {
    const Map map = Map::create({.ground = {{at(0, 0), at(8, 0), at(8, 8)}, {at(0, 0), at(0, 8), at(8, 8)}},
                                 .off_ground = Blocks::only(Layer::walking)})
                        .or_throw();
    CHECK(!map.sweep({at(6, 2), at(2, 6), 1_fx}));
    CHECK(is_near(map.sweep({at(4, 4), at(20, 4), 1_fx})->position, 7, 4));
    CHECK(!map.ray(at(4, 4), at(20, 4)));
    CHECK(!map.is_free({at(20, 4)}));
}

TEST_CASE("a body that touches a wall is free, and one that overlaps it is not") {
    const Map map = map_of({Wall::box(at(0, 0), at(40, 40)), Wall::circle(at(-20, 0), 3_fx),
                            Wall::segment(at(-9, 20), at(-9, 30))});
    for (const auto& [x, y] : {std::pair{-5.0, 5.0}, {-3.0, -4.0}, {-20.0, 8.0}, {-14.0, 25.0}}) {
        CHECK(map.is_free({at(x, y), 5_fx}));
        CHECK(!map.is_free({at(x, y), 5.0003_fx}));
    }
    CHECK(!map.is_free({at(20, 20), 1_fx}));
    CHECK(!map.is_free({at(-20, 0)}));
    CHECK(map.is_free({at(0, 5)}));
    CHECK(map.is_free({at(40, 40)}));
}

TEST_CASE("an outline joins walls that overlap, and has them on its right") {
    const auto loops =
        map_of({Wall::box(at(0, 0), at(4, 2)), Wall::box(at(4, 6), at(2, 1)), Wall::circle(at(9, 9), 1_fx),
                Wall::box(at(20, 0), at(21, 1), Blocks::only(Layer::sight))})
            .outline();
    REQUIRE(loops.size() == 1);
    CHECK(loops[0].size() == 6);
    CHECK(area_of(loops[0]) == -16);

    std::vector<double> areas;
    for (const auto& loop :
         Map::create({.grid = grid_of({"....", ".#\".", "...."})})->outline(Layer::sight)) {
        areas.push_back(area_of(loop));
    }
    std::sort(areas.begin(), areas.end());
    CHECK(areas == std::vector<double>{-2, 12});
}

} // namespace lockhit::test
