#include "lockhit/math/decimal.hpp"
#include "lockhit/math/rng.hpp"
#include "rules/maps.hpp"

#include <cmath>

namespace lockhit::test {
namespace {

constexpr std::string_view square_obj = "v 0 0 0\nv 4 0 0\nv 4 0 2\nv 0 0 2\nf 1 2 3 4\n";

Map mesh_map(std::string_view text) {
    return map_of({{"a.obj", text}});
}

std::string mesh_errors(std::string_view text) {
    return errors_of({{"a.obj", text}});
}

/// A face with vertices of its own, as the tiles of an exported mesh have.
std::string face_through(const std::vector<Vec2>& points, Fixed height = {}) {
    std::string vertices;
    std::string face = "f";
    for (std::size_t i = 0; i < points.size(); ++i) {
        vertices +=
            "v " + to_string(points[i].x) + ' ' + to_string(height) + ' ' + to_string(points[i].y) + '\n';
        face += " -" + std::to_string(points.size() - i);
    }
    return vertices + face + '\n';
}

std::string slab(Vec2 from, Vec2 to, Fixed height = {}) {
    return face_through(Wall::box(from, to).points, height);
}

} // namespace

TEST_CASE("an OBJ's x and z are the map's x and y") {
    const Map map = mesh_map("v 1 7 -2\nv 5 7 -2\nv 1 8 -6\nf 1 2 3\n");
    CHECK(map.def().ground == std::vector<std::vector<Vec2>>{{{1_fx, -2_fx}, {5_fx, -2_fx}, {1_fx, -6_fx}}});
    CHECK(blocks_at(map, {2_fx, -3_fx}) == Blocks::nothing());
    CHECK(blocks_at(map, {2_fx, 3_fx}) == Blocks{});
}

TEST_CASE("every way to write an OBJ gives the same rules") {
    const std::string plain{square_obj};
    const std::uint64_t hash = loaded({{"r.yaml", "map: {ground: box from=(0 0) to=(4 2)}"}}).rules.hash();
    for (const std::string& text :
         {plain, with(plain, "\n", "\r\n"), with(plain, " ", " \t"), "\xEF\xBB\xBF" + plain,
          "# \xB5\xBC\xBA\xBD\nmtllib c:\\maps\\\no NavMesh\n\ng a b\ns off\nusemtl x\nvt 0 1\nvn 0 1 0\n" +
              plain + "l 1 2",
          with(plain, "f 1 2 3 4", "f 1/1/1 2//1 3/2 4/4/4 # a quad"),
          with(plain, "f 1 2 3 4", "f -4 -3 \\\n -2 -1/-1"),
          with(plain, "v 4 0 2", "v +0.4E+01 -1.192093E-07 200e-2 1.0"),
          with(plain, "v 4 0 2", "v 4. 0 2.000000 0.5 0.5 0.5"),
          "f 1 2 3 4\n" + with(plain, "f 1 2 3 4", "v 9 9 9")}) {
        CAPTURE(text);
        CHECK(loaded({{"a.obj", text}}).rules.hash() == hash);
    }
}

TEST_CASE("a broken OBJ is an error with its line") {
    const auto broken = [](std::string_view from, std::string_view to) {
        return mesh_errors(with(std::string{square_obj}, from, to));
    };
    CHECK(broken("v 4 0 2", "v 4 2") == "a.obj:3:1: a vertex has 3 numbers, and this has 2");
    CHECK_CONTAINS(broken("v 4 0 2", "v 4 NaN 2"), "a.obj:3:5: \"NaN\"");
    CHECK_CONTAINS(broken("v 4 0 2", "v 4,5 0 2"), "a.obj:3:3: \"4,5\" has a comma");
    CHECK_CONTAINS(broken("v 4 0 2", "v 4 0 16001"), "a.obj:3:7: 16001 is outside the world");
    CHECK_CONTAINS(broken("v 4 0 2", "v4 0 2"), "a.obj:3:1: \"v4\" does not start an OBJ statement");
    CHECK_CONTAINS(broken("v 4 0 2", "V 4 0 2"), "a.obj:3:1: \"V\" does not start");
    CHECK(broken("f 1 2 3 4", "f 1 2") == "a.obj:5:1: a face has 3 to 4096 corners, and this has 2");
    CHECK(broken("f 1 2 3 4", "f 0 1 2") ==
          "a.obj:5:3: \"0\" is not the number of a vertex (they count from 1)");
    CHECK_CONTAINS(broken("f 1 2 3 4", "f 1 2.5 3"), "a.obj:5:5: \"2.5\" is not the number");
    CHECK(broken("f 1 2 3 4", "f 1 2 5") == "a.obj:5:1: there is no vertex 5: the file has 4");
    CHECK(broken("f 1 2 3 4", "f 1 2 -5") == "a.obj:5:7: there is no vertex -5: the file has 4 so far");
    CHECK_CONTAINS(broken("f 1 2 3 4", "f 1 3 2 4"),
                   "a.obj:5:1: seen from above, the polygon crosses or touches itself at (2 1)");
    CHECK_CONTAINS(broken("f 1 2 3 4", ""), "a.obj: it has no faces");
    CHECK_CONTAINS(broken("f 1 2 3 4\n", times(62, "f" + times(4096, " 1") + '\n')),
                   "a mesh has at most 250000 corners");
}

TEST_CASE("a mesh with z up, or with no area, is an error and not an empty map") {
    CHECK_CONTAINS(mesh_errors("v 0 0 0\nv 4 0 0\nv 4 4 0\nf 1 2 3"),
                   "a.obj: the mesh does not lie flat in x and z");
    CHECK_CONTAINS(mesh_errors("v 0 0 0\nv 4 0 0.5\nv 4 4 1\nf 1 2 3"), "does not lie flat");
    CHECK_CONTAINS(mesh_errors("v 0 0 0\nv 1 0 1\nv 2 0 2\nf 1 2 3"), "no face is over 0.01 wide");
    CHECK_CONTAINS(mesh_errors(slab({}, {0.004_fx, 0.004_fx})), "no face is over 0.01 wide");
}

TEST_CASE("a crack of under 0.01 between faces is closed, and a wider gap is a wall") {
    const Map tiles = mesh_map(sample("maps/tiles.obj"));
    CHECK(tiles.outline().size() == 1);
    CHECK(std::abs(walk_length(tiles, {1_fx, 7_fx}, {9_fx, 1_fx}) - (5 + std::sqrt(29))) < 0.001);

    const auto across = [](Fixed gap) {
        const Map map = mesh_map(slab({}, {4_fx, 8_fx}) + slab({4_fx + gap, 2_fx}, {8_fx, 11_fx}));
        return walk_length(map, {1_fx, 5_fx}, {7_fx, 5_fx}, 0.5_fx);
    };
    CHECK(across(0.009_fx) == 6);
    CHECK(across(-0.009_fx) == 6);
    CHECK(across(0.011_fx) == -1);
}

TEST_CASE("tiles that are cut differently, turned and disturbed make one piece of ground") {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        Rng rng{seed};
        const Pose pose = Pose::facing({rng.between(-9000_fx, 9000_fx), 700_fx},
                                       Angle::from_raw(static_cast<std::uint32_t>(rng.next())));
        const auto placed = [&](Fixed x, Fixed y) {
            return pose.to_world({x, y}) +
                   Vec2{rng.between(-0.002_fx, 0.002_fx), rng.between(-0.002_fx, 0.002_fx)};
        };
        std::string text;
        for (Fixed left{}; left < 20_fx; left += 4_fx) {
            for (Fixed bottom{}, top{}; bottom < 20_fx; bottom = top) {
                top = std::min(bottom + Fixed::from_int(1 + rng.below(24)) / 4, 20_fx);
                text += face_through(
                    {placed(left, bottom), placed(left + 4_fx, bottom), placed(left + 4_fx, top)});
                text += face_through({placed(left, bottom), placed(left, top), placed(left + 4_fx, top)});
            }
        }
        const Map map = mesh_map(text);
        CHECK(map.outline().size() == 1);
        CHECK_FALSE(map.ray(placed(0.1_fx, 0.3_fx), placed(19.9_fx, 19.5_fx)));
        CHECK(map.ray(placed(10_fx, 10_fx), placed(21_fx, 10_fx)));
    }
}

TEST_CASE("a face that is thinner than the weld leaves no crack") {
    const Map map =
        mesh_map("v 0 0 0\nv 8 0 0\nv 4 0 0.004\nv 4 0 -5\nv 4 0 5\nf 1 2 3\nf 1 4 2\nf 1 3 5\nf 3 2 5\n");
    CHECK(map.outline().size() == 1);
    CHECK(walk_length(map, {4_fx, -3_fx}, {4_fx, 3_fx}, 0.5_fx) == 6);
}

TEST_CASE("floors above one another are an error, and a step or a ramp is not") {
    const std::string road = slab({0_fx, 4_fx}, {20_fx, 6_fx});
    const std::string bridge = mesh_errors(road + slab({9_fx, 0_fx}, {11_fx, 10_fx}, 3_fx));
    CHECK_CONTAINS(bridge,
                   "a.obj:10:1: this face and the one on line 5 are floors above one another at x 9, z ");
    CHECK_CONTAINS(mesh_errors(road + slab({20_fx, 4_fx}, {24_fx, 6_fx}, 1.5_fx)),
                   "floors above one another at x 20");

    const Map step = mesh_map(road + slab({20_fx, 4_fx}, {24_fx, 6_fx}, 1.4_fx));
    CHECK(walk_length(step, {1_fx, 5_fx}, {23_fx, 5_fx}) == 22);
    const Map ramp =
        mesh_map(road + "v 30 6 4\nv 30 6 6\nf 2 5 6 3\n" + slab({30_fx, 4_fx}, {34_fx, 6_fx}, 6_fx));
    CHECK(walk_length(ramp, {1_fx, 5_fx}, {33_fx, 5_fx}) == 32);
}

TEST_CASE("the islands inside a box and on top of it may overlap") {
    const Map map = mesh_map(slab({}, {20_fx, 6_fx}) + slab({1_fx, 7_fx}, {4_fx, 9_fx}) +
                             slab({1_fx, 7_fx}, {4_fx, 9_fx}, 3_fx));
    CHECK(blocks_at(map, {2_fx, 8_fx}) == Blocks::nothing());
    CHECK(walk_length(map, {2_fx, 2_fx}, {2_fx, 8_fx}) == -1);
}

} // namespace lockhit::test
