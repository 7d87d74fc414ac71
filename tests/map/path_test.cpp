#include "plans.hpp"

#include <numbers>

namespace lockhit::test {

TEST_CASE("a path for a point turns at the very corners") {
    const Path path = path_of(map_of({Wall::box(at(3, -9), at(7, 4))}), {}, at(0, 0), at(10, 0));
    CHECK(path.reached);
    CHECK(path.points == std::vector{at(0, 0), at(3, 4), at(7, 4), at(10, 0)});
    CHECK(path.length == 14_amt);
}

TEST_CASE("a path for a body goes round an arc") {
    // From twice the radius away, the tangents leave a sixth of a turn between them.
    const double shortest = 2 * std::sqrt(75.0) + 5 * std::numbers::pi / 3;
    CHECK(is_about(path_of(map_of({Wall::circle({}, 4_fx)}), 1_fx, at(-10, 0), at(10, 0)), shortest));
    CHECK(is_about(path_of(map_of({Wall::segment({}, at(0, -99))}), 5_fx, at(-10, 0), at(10, 0)), shortest));
}

TEST_CASE("a very short path between two places against a round wall keeps close to it") {
    Pathfinder finder = Pathfinder::create(map_of({Wall::circle({}, 1_fx)}), 99_fx).or_throw();
    const auto against_wall = [](double angle) { return at(100 * std::cos(angle), 100 * std::sin(angle)); };
    for (int start = 0; start < 40; ++start) {
        for (int turn = 1; turn < 40; ++turn) {
            const Path path =
                path_of(finder, against_wall(0.01 * start), against_wall(0.01 * start + 0.02 * turn));
            CHECK(path.reached);
            CHECK(to_double(path.length) < 1.05 * 2 * turn);
        }
    }
}

TEST_CASE("a path to where one stands has two points and no length") {
    const Path path = path_of(map_of({Wall::circle({}, 1_fx)}), 1_fx, at(2, 0), at(2, 0));
    CHECK(path.reached);
    CHECK(path.points == std::vector{at(2, 0), at(2, 0)});
    CHECK(path.length == 0_amt);
}

TEST_CASE("a body passes a gap of exactly its width, and goes round one that is narrower") {
    const Map map = Map::create({.grid = grid_of({"........", "#.###..#", "........"})}).or_throw();
    CHECK(is_about(path_of(map, 0.5_fx, at(0.5, 0.5), at(4.5, 2.5)), 4 + std::numbers::pi / 2));
    const Map wall = map_of({Wall::box(at(-20, 0), at(-0.5, 1)), Wall::box(at(0.5, 0), at(20, 1))});
    CHECK(to_double(path_of(wall, 0.5_fx, at(1, -3), at(-1, 4)).length) < 8);
    CHECK(to_double(path_of(wall, 0.5003_fx, at(1, -3), at(-1, 4)).length) > 40);
}

TEST_CASE("a path to a goal in a wall or on an island ends as near as it can") {
    const Map map = Map::create({.grid = grid_of({"....##.", "....##.", "....##."})}).or_throw();
    for (const Vec2 goal : {at(4.5, 2), at(5.9, 2), at(6.5, 2), at(900, 2)}) {
        const Path path = path_of(map, 0.25_fx, at(1, 1), goal);
        CHECK(!path.reached);
        CHECK(is_near(path.points.back(), 3.75, 2));
    }
}

TEST_CASE("a path from inside a wall first leads out by the nearest side") {
    const Path path = path_of(map_of({Wall::box(at(0, 0), at(10, 10))}), 1_fx, at(2, 5), at(20, 5));
    CHECK(path.reached);
    CHECK(is_near(path.points.at(1), -1, 5));
}

TEST_CASE("a body that fits nowhere has no path and no free place") {
    Pathfinder finder = Pathfinder::create(*Map::create({.grid = grid_of({"...", "..."})}), 2_fx).or_throw();
    const Path path = path_of(finder, at(1, 1), at(2, 1));
    CHECK(!path.reached);
    CHECK(path.points == std::vector{at(1, 1), at(1, 1)});
    CHECK(!finder.nearest_free(at(1, 1)));
}

TEST_CASE("the nearest place is found on a slanted wall half a world from the goal") {
    const Map map = map_of({Wall::segment(at(-16'000, -16'000), at(8'000, 16'000))});
    Pathfinder finder = Pathfinder::create(map, {}).or_throw();
    for (int i = 0; i < 20; ++i) {
        const double along = 137.1 * i;
        const Vec2 end =
            path_of(finder, at(-15'000, 0), at(12'000 + 0.6 * along, -12'000 + 0.8 * along)).points.back();
        CHECK(is_near(end, -4'000 + 0.6 * along, 0.8 * along));
    }
}

TEST_CASE("a path stays in the world") {
    const Map map = map_of({Wall::segment(at(0, -16'000), at(0, 16'000))});
    const Path path = path_of(map, 1_fx, at(-20'000, 20'000), at(9, 16'000));
    CHECK(!path.reached);
    CHECK(path.points.front() == at(-16'000, 16'000));
    CHECK(is_near(path.points.back(), -1, 16'000));
}

TEST_CASE("the nearest free place is the point itself, or just outside the wall") {
    Pathfinder finder =
        Pathfinder::create(map_of({Wall::box(at(0, 0), at(10, 10)), Wall::circle(at(30, 0), 4_fx)}), 1_fx)
            .or_throw();
    CHECK(finder.nearest_free(at(-1, 3)) == at(-1, 3));
    CHECK(is_near(finder.nearest_free(at(7, 9)).value(), 7, 11));
    CHECK(is_near(finder.nearest_free(at(30, -2)).value(), 30, -5));
}

TEST_CASE("a pathfinder refuses a radius that is not that of a body") {
    CHECK_CONTAINS(error_of(Pathfinder::create({}, -1_fx)), "radius");
    CHECK_CONTAINS(error_of(Pathfinder::create({}, 1001_fx)), "radius");
    CHECK(Pathfinder::create({}, max_body_radius));
}

TEST_CASE("a path's contents are replaced, and no answer depends on an earlier one") {
    Pathfinder finder = Pathfinder::create(map_of({Wall::box(at(3, -9), at(7, 4))}), 0.5_fx).or_throw();
    const Path first = path_of(finder, at(0, 0), at(10, 0));
    Path path = path_of(finder, at(5, 0), at(6, -8));
    finder.find_path(at(0, 0), at(10, 0), path);
    CHECK(path.reached);
    CHECK(path.points == first.points);
}

TEST_CASE("a larger map takes more memory, which a copy shares") {
    const Pathfinder small = Pathfinder::create(map_of({Wall::circle({}, 1_fx)}), 1_fx).or_throw();
    const Pathfinder large =
        Pathfinder::create(map_of({Wall::circle({}, 1_fx), Wall::circle(at(9, 9), 1_fx)}), 1_fx).or_throw();
    CHECK(large.prepared_bytes() > small.prepared_bytes());
    CHECK(Pathfinder{large}.prepared_bytes() == large.prepared_bytes());
}

} // namespace lockhit::test
