#include "plans.hpp"

namespace lockhit::test {

TEST_CASE("a wall blocks the layers that it names") {
    for (const Layer layer : {Layer::walking, Layer::shots, Layer::sight}) {
        CHECK(Blocks{}.has(layer));
        CHECK(!Blocks::nothing().has(layer));
        for (const Layer other : {Layer::walking, Layer::shots, Layer::sight}) {
            CHECK(Blocks::only(layer).has(other) == (layer == other));
        }
    }
}

TEST_CASE("circles, segments and simple polygons in either winding are walls") {
    CHECK(check(Wall::circle(at(16'000, -16'000), max_wall_radius)));
    CHECK(check(Wall::circle({}, {})));
    CHECK(check(Wall::segment(at(1, 1), at(1, 1))));
    CHECK(check(Wall::box(at(3, 4), at(1, 2))));
    CHECK(check(Wall::box(at(1, 4), at(3, 2))));
    CHECK(check(Wall::box(at(1, 2), at(1, 5))));
    CHECK(check(Wall{{at(0, 0), at(4, 0), at(2, 1), at(4, 4)}}));
    CHECK(check(Wall{{at(0, 0), at(2, 0), at(2, 0), at(4, 0), at(4, 4), at(0, 0)}}));
}

TEST_CASE("a wall past a limit is refused with the limit") {
    CHECK_CONTAINS(error_of(check(Wall{})), "it has 0 points, and must have 1 to 4096");
    CHECK_CONTAINS(error_of(check(Wall{std::vector<Vec2>(max_wall_corners + 1)})), "it has 4097 points");
    CHECK_CONTAINS(error_of(check(Wall::circle({}, -1_fx))), "radius -1 is outside 0 to 4000");
    CHECK_CONTAINS(error_of(check(Wall::circle({}, 4001_fx))), "radius 4001 is outside");
    CHECK_CONTAINS(error_of(check(Wall::segment({}, at(16'001, 2)))), "(16001 2) is outside the world");
    CHECK_CONTAINS(error_of(check(Wall{{at(0, 0), at(1, 0), at(0, 1)}, 1_fx})),
                   "a polygon cannot have a radius");
}

TEST_CASE("a polygon that crosses or touches itself is refused with the place") {
    const auto error = [](std::vector<Vec2> points) { return error_of(check(Wall{std::move(points)})); };
    CHECK_CONTAINS(error({at(0, 0), at(4, 4), at(4, 0), at(0, 4)}), "crosses or touches itself at (2 2)");
    CHECK_CONTAINS(error({at(0, 0), at(4, 0), at(4, 4), at(2, 0), at(0, 4)}), "itself at (2 0)");
    CHECK_CONTAINS(error({at(0, 0), at(6, 0), at(4, 0), at(4, 4)}), "itself at (4 0)");
}

TEST_CASE("a placed shape gives a wall for each part") {
    const Pose north = Pose::facing(at(10, 20), Angle{} + 90_deg);
    const Blocks low = Blocks::only(Layer::walking);
    CHECK(*walls_of(Circle{2_fx}, north, low) == std::vector{Wall::circle(at(10, 20), 2_fx, low)});
    CHECK(*walls_of(Capsule{5_fx, 1_fx}, north) == std::vector{Wall{{at(10, 20), at(10, 25)}, 1_fx}});
    CHECK(*walls_of(Rect{4_fx, 2_fx, 1_fx}, north) ==
          std::vector{Wall{{at(11, 19), at(11, 24), at(9, 24), at(9, 19)}}});
    CHECK(*walls_of(Triangle{{at(0, 0), at(2, 0), at(0, 3)}}, north) ==
          std::vector{Wall{{at(10, 20), at(10, 22), at(7, 20)}}});
    const std::array parts{ShapePart{Circle{1_fx}, at(3, 0)}, ShapePart{Box{at(0, 0), at(1, 2)}}};
    CHECK(*walls_of(Shape{parts}) ==
          std::vector{Wall::circle(at(3, 0), 1_fx), Wall::box(at(0, 0), at(1, 2))});
}

TEST_CASE("a ring, a sector, a bad shape and one placed outside the world make no walls") {
    CHECK_CONTAINS(error_of(walls_of(Ring{1_fx, 2_fx})), "a ring cannot be a wall");
    const std::array parts{ShapePart{Circle{1_fx}}, ShapePart{Sector{2_fx, 60_deg}}};
    CHECK_CONTAINS(error_of(walls_of(Shape{parts})), "part 2: a sector cannot be a wall");
    CHECK_CONTAINS(error_of(walls_of(Circle{-1_fx})), "radius");
    CHECK_CONTAINS(error_of(walls_of(Rect{9_fx, 2_fx}, Pose::facing(at(15'999, 0), {}))),
                   "outside the world");
}

TEST_CASE("wall text has segments, and may be larger than a shape") {
    const Blocks brush = Blocks::only(Layer::sight);
    CHECK(*parse_walls("segment from=(0 0) to=(9 1)", brush) ==
          std::vector{Wall::segment({}, at(9, 1), brush)});
    CHECK(*parse_walls("box from=(-16000 -16000) to=(16000 3)") ==
          std::vector{Wall::box(at(-16'000, -16'000), at(16'000, 3))});
    CHECK_CONTAINS(error_of(parse_walls("blob radius=3")), "blob");
    CHECK_CONTAINS(error_of(parse_walls("ring inner=1 radius=3")), "a ring cannot be a wall");
}

} // namespace lockhit::test
