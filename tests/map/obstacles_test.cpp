#include "plans.hpp"

#include <numbers>

namespace lockhit::test {
namespace {

/// Two rooms, joined by a doorway from (4, 1) to (5, 3).
Pathfinder in_two_rooms(Fixed radius) {
    const MapGrid grid =
        grid_of({"....#....", ".........", ".........", "....#....", "....#....", "....#...."});
    return Pathfinder::create(*Map::create({.grid = grid}), radius).or_throw();
}

const std::array shut_door{Wall::segment(at(4.5, 1), at(4.5, 3))};

} // namespace

TEST_CASE("a path goes round an obstacle for as long as it is there") {
    Pathfinder finder = Pathfinder::create({}, 1_fx).or_throw();
    REQUIRE(finder.set_obstacles(std::array{Wall::circle({}, 4_fx)}));
    CHECK(is_about(path_of(finder, at(-10, 0), at(10, 0)), 2 * std::sqrt(75.0) + 5 * std::numbers::pi / 3));
    CHECK(is_near(finder.nearest_free(at(0, 1)).value(), 0, 5));
    REQUIRE(finder.set_obstacles(std::array{Wall::circle({}, 4_fx, Blocks::only(Layer::sight))}));
    CHECK(path_of(finder, at(-10, 0), at(10, 0)).length == 20_amt);
}

TEST_CASE("behind a shut door, a path ends at the nearest place on this side") {
    Pathfinder finder = in_two_rooms(0.25_fx);
    REQUIRE(finder.set_obstacles(shut_door));
    const Path to_door = path_of(finder, at(1, 1), at(8, 2));
    CHECK(!to_door.reached);
    CHECK(is_near(to_door.points.back(), 4.25, 2));
    const Path to_wall = path_of(finder, at(1, 1), at(5.5, 5.5));
    CHECK(!to_wall.reached);
    CHECK(is_near(to_wall.points.back(), 3.75, 5.5));
}

TEST_CASE("a bad obstacle is named, and leaves the old ones") {
    Pathfinder finder = in_two_rooms({});
    REQUIRE(finder.set_obstacles(shut_door));
    CHECK_CONTAINS(error_of(finder.set_obstacles(std::array{Wall::circle({}, 1_fx), Wall{}})),
                   "obstacles[1]: ");
    CHECK(!path_of(finder, at(1, 1), at(8, 2)).reached);
}

TEST_CASE("a copy of a pathfinder starts with the same obstacles, and then has its own") {
    Pathfinder first = in_two_rooms({});
    REQUIRE(first.set_obstacles(shut_door));
    Pathfinder second = Pathfinder::create({}, {}).or_throw();
    second = first;
    REQUIRE(first.set_obstacles({}));
    CHECK(path_of(first, at(1, 1), at(8, 2)).reached);
    Pathfinder moved = std::move(second);
    CHECK(!path_of(moved, at(1, 1), at(8, 2)).reached);
}

TEST_CASE("a gap between an obstacle and a round wall is open at any angle") {
    for (int degrees = 0; degrees < 90; degrees += 4) {
        CAPTURE(degrees);
        const Pose pose = Pose::facing({}, Angle{} + 1_deg * degrees);
        const Map map = map_of({Wall::circle({}, 3_fx), Wall::segment({}, pose.to_world(at(-99, 0)))});
        Pathfinder finder = Pathfinder::create(map, 0.5_fx).or_throw();
        REQUIRE(finder.set_obstacles(*walls_of(Box{at(4.0005, -50), at(99, 50)}, pose)));
        const Path path = path_of(finder, pose.to_world(at(0, -7)), pose.to_world(at(0, 7)));
        CHECK(is_about(path, 2 * std::sqrt(49 - 3.5 * 3.5) + 3.5 * std::numbers::pi / 3));
    }
}

TEST_CASE("a point on one obstacle's edge is not free if it is inside another") {
    Pathfinder finder = Pathfinder::create({}, {}).or_throw();
    REQUIRE(finder.set_obstacles(std::array{Wall::box(at(0, 0), at(4, 9)), Wall::box(at(2, 0), at(7, 9))}));
    CHECK(is_near(finder.nearest_free(at(4, 4.5)).value(), 7, 4.5));
    CHECK(finder.nearest_free(at(7, 4.5)) == at(7, 4.5));
}

TEST_CASE("among hundreds of obstacles, a path to a fenced yard ends at its fence") {
    std::vector<Wall> obstacles;
    for (int i = 0; i < 400; ++i) {
        const int row = i / 20;
        obstacles.push_back(Wall::circle(at(i % 20 * 5, row * 5 + i % 3), 1_fx));
    }
    const std::vector corners = Wall::box(at(110, 40), at(120, 60)).points;
    for (std::size_t i = 0; i < 4; ++i) {
        obstacles.push_back(Wall::segment(corners[i], corners[(i + 1) % 4]));
    }
    Pathfinder finder = Pathfinder::create({}, 0.5_fx).or_throw();
    REQUIRE(finder.set_obstacles(obstacles));
    const Path path = path_of(finder, at(-10, 0), at(117, 50));
    CHECK(!path.reached);
    CHECK(is_near(path.points.back(), 120.5, 50));
    CHECK(is_near(path_of(finder, at(117, 50), at(-10, 45)).points.back(), 110.5, 45));
}

} // namespace lockhit::test
