#include "bindings/handles.hpp"

#include <array>
#include <cstdlib>

namespace lockhit::test {
namespace {

LockhitWall wall_from(const char* text, LockhitBlocks blocks = LOCKHIT_BLOCKS_ALL) {
    auto wall = sized<LockhitWall>();
    wall.text = text;
    wall.blocks = blocks;
    return wall;
}

LockhitResult create_from(const std::vector<LockhitWall>& walls, OwnedMap& map) {
    auto def = sized<LockhitMapDef>();
    def.walls = walls.data();
    def.wall_count = static_cast<std::uint32_t>(walls.size());
    return lockhit_map_create(&def, map.out());
}

bool is_free_at(const LockhitMap* map, int x, int y, LockhitLayer layer = LOCKHIT_LAYER_WALKING) {
    const LockhitBody body{{whole(x), whole(y)}, 0};
    return ask<LockhitBool>(lockhit_map_is_free, map, &body, layer) != 0;
}

/// Within the band of 16 steps.
bool is_at(LockhitVec2 point, int x, int y) {
    return std::abs(point.x - whole(x)) <= 16 && std::abs(point.y - whole(y)) <= 16;
}

} // namespace

TEST_CASE("a map of walls answers each query through C") {
    const LockhitVec2 centre{whole(-5), 0};
    LockhitWall brush = wall_from(nullptr, LOCKHIT_BLOCKS_SIGHT);
    brush.points = &centre;
    brush.point_count = 1;
    brush.radius = whole(2);
    OwnedMap map;
    REQUIRE_OK(create_from({wall_from("box from=(3 -4) to=(9 5)", LOCKHIT_BLOCKS_WALKING), brush}, map));

    const LockhitMovingBody disc{{}, {whole(8), whole(4)}, whole(1)};
    const auto contact = ask<LockhitWallContact>(lockhit_map_sweep, map, &disc, LOCKHIT_LAYER_WALKING);
    CHECK(std::abs(contact.time - (std::int64_t{1} << 30)) < 1 << 17);
    CHECK(is_at(contact.position, 2, 1));
    CHECK(contact.normal_x == -(1 << 30));
    CHECK(contact.normal_y == 0);
    CHECK(ask<LockhitWallContact>(lockhit_map_sweep, map, &disc, LOCKHIT_LAYER_SHOTS).time == -1);
    CHECK(is_at(ask<LockhitVec2>(lockhit_map_slide, map, &disc), 2, 4));

    const LockhitVec2 behind_brush{whole(-9), 0};
    CHECK(ask<LockhitBool>(lockhit_map_line_of_sight, map, &disc.from, &disc.to) == 1);
    CHECK(ask<LockhitBool>(lockhit_map_line_of_sight, map, &disc.from, &behind_brush) == 0);
    CHECK(is_free_at(map, -5, 0));
    CHECK_FALSE(is_free_at(map, -5, 0, LOCKHIT_LAYER_SIGHT));

    CHECK(list<LockhitOutlinePoint>(lockhit_map_outline, map, LOCKHIT_LAYER_WALKING).size() == 4);
    const std::vector<LockhitWall> walls = list<LockhitWall>(lockhit_map_walls, map);
    REQUIRE(walls.size() == 2);
    CHECK(walls[0].point_count == 4);
    CHECK(walls[1].blocks == LOCKHIT_BLOCKS_SIGHT);
    CHECK(is_at(walls[1].points[0], -5, 0));
}

TEST_CASE("a map is made of a grid and ground through C") {
    const std::array<std::uint8_t, 4> cells{0, LOCKHIT_BLOCKS_WALKING, 0, 0};
    const std::array<LockhitVec2, 3> corners{{{0, 0}, {whole(-8), 0}, {0, whole(-8)}}};
    const LockhitPolygon ground{corners.data(), corners.size()};
    auto def = sized<LockhitMapDef>();
    def.cells = cells.data();
    def.cell_count = 4;
    def.grid_width = 2;
    def.cell_size = whole(2);
    def.grid_origin = {whole(10), 0};
    def.ground = &ground;
    def.ground_count = 1;
    OwnedMap map;
    REQUIRE_OK(lockhit_map_create(&def, map.out()));
    CHECK(is_free_at(map, 11, 1));
    CHECK_FALSE(is_free_at(map, 13, 1));
    CHECK(is_free_at(map, 13, 1, LOCKHIT_LAYER_SHOTS));
    CHECK(is_free_at(map, -1, -1));
    CHECK_FALSE(is_free_at(map, 5, 5));

    def.has_off_ground = 1;
    REQUIRE_OK(lockhit_map_create(&def, map.out()));
    CHECK(is_free_at(map, 5, 5));
    def.grid_width = 3;
    CHECK_REFUSED(lockhit_map_create(&def, map.out()), LOCKHIT_INVALID, "4 cells do not make rows of 3");
}

TEST_CASE("a pathfinder outlives its map, and its copy has obstacles of its own") {
    OwnedMap map;
    REQUIRE_OK(create_from({wall_from("box from=(3 -4) to=(9 5)")}, map));
    OwnedPathfinder pathfinder;
    OwnedPathfinder copy;
    REQUIRE_OK(lockhit_pathfinder_create(map, 0, pathfinder.out()));
    map.reset();
    REQUIRE_OK(lockhit_pathfinder_copy(pathfinder, copy.out()));
    const LockhitWall door = wall_from("segment from=(6 0) to=(6 -40)");
    REQUIRE_OK(lockhit_pathfinder_set_obstacles(copy, &door, 1));

    const LockhitVec2 from{};
    const LockhitVec2 to{whole(12), 0};
    auto summary = sized<LockhitPathSummary>();
    const std::vector<LockhitVec2> points =
        list<LockhitVec2>(lockhit_pathfinder_find_path, pathfinder, &from, &to, &summary);
    REQUIRE(points.size() == 4);
    CHECK(is_at(points[1], 3, -4));
    CHECK(summary.reached == 1);
    CHECK(summary.length == whole(5 + 6 + 5));
    CHECK(is_at(list<LockhitVec2>(lockhit_pathfinder_find_path, copy, &from, &to, &summary).at(1), 3, 5));

    const LockhitVec2 inside{whole(4), 0};
    LockhitBool found = 0;
    CHECK(is_at(ask<LockhitVec2>(lockhit_pathfinder_nearest_free, pathfinder, &inside, &found), 3, 0));
    CHECK(found == 1);
}

TEST_CASE("a bad wall, layer or radius is refused by name") {
    OwnedMap map;
    const LockhitWall two = wall_from("circle radius=1 + circle radius=2");
    CHECK_REFUSED(create_from({two, wall_from("ring inner=1 radius=2")}, map), LOCKHIT_INVALID,
                  "walls[1]: a ring cannot be a wall");
    CHECK_REFUSED(create_from({wall_from("circle radius=1", 0)}, map), LOCKHIT_INVALID, "walls[0].blocks");
    CHECK_REFUSED(create_from({wall_from(nullptr)}, map), LOCKHIT_INVALID, "walls[0].point_count");
    REQUIRE_OK(create_from({two}, map));
    const LockhitBody body{};
    LockhitBool yes = 0;
    CHECK_REFUSED(lockhit_map_is_free(map, &body, 3, &yes), LOCKHIT_INVALID, "layer");
    OwnedPathfinder pathfinder;
    CHECK_REFUSED(lockhit_pathfinder_create(map, -1, pathfinder.out()), LOCKHIT_INVALID, "radius");
}

TEST_CASE("a world's map and its blocked walks reach C") {
    Skirmish fight{std::string{Skirmish::plain_rules} + "walls: {keep: box from=(-9 -4) to=(-3 4)}"};
    OwnedMap map;
    REQUIRE_OK(lockhit_ruleset_map(fight.rules, map.out()));
    CHECK_FALSE(is_free_at(map, -4, 0));

    LockhitOrder move = fight.cast;
    move.kind = LOCKHIT_ORDER_MOVE;
    move.point = {whole(-4), 0};
    std::vector<LockhitBlockage> causes;
    for (int tick = 0; tick < 10; ++tick) {
        fight.step(tick == 0 ? &move : nullptr);
        for (const LockhitEvent& event : list<LockhitEvent>(lockhit_world_events, fight.world)) {
            if (event.kind == LOCKHIT_EVENT_WALK_BLOCKED) {
                causes.push_back(event.detail);
            }
        }
    }
    CHECK(causes == std::vector<LockhitBlockage>{LOCKHIT_BLOCKAGE_WALL});
}

} // namespace lockhit::test
