#include "maps.hpp"

#include "buffers.hpp"
#include "combat/ruleset/map_rules.hpp"
#include "values.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

Blocks read_blocks(LockhitBlocks bits, const char* name, LockhitBlocks least = LOCKHIT_BLOCKS_NOTHING) {
    detail::Flags<Layer> flags;
    flags.bits = within<std::uint8_t>(bits, name, least, LOCKHIT_BLOCKS_ALL);
    return detail::blocks_of(flags);
}

std::vector<Vec2> read_corners(const LockhitVec2* points, std::uint64_t count, std::int64_t fewest,
                               const std::string& place) {
    const auto size = within<std::size_t>(static_cast<std::int64_t>(count), (place + ".point_count").c_str(),
                                          fewest, max_wall_corners);
    std::vector<Vec2> corners;
    for (const LockhitVec2 point : read_array(points, size, (place + ".points").c_str())) {
        corners.push_back(read_vec2(point, place.c_str()));
    }
    return corners;
}

/// An error gives the caller's own index, which text with several parts would shift.
std::vector<Wall> read_walls(const LockhitWall* first, std::uint32_t count, const char* name) {
    std::vector<Wall> walls;
    for (std::size_t index = 0; index < within<std::size_t>(count, name, 0, max_map_corners); ++index) {
        const LockhitWall given = read_struct(first, name, index);
        const std::string place = name + ('[' + std::to_string(index) + ']');
        const Blocks blocks = read_blocks(given.blocks, (place + ".blocks").c_str(), LOCKHIT_BLOCKS_WALKING);
        Result<void> checked;
        if (given.text == nullptr) {
            walls.push_back({read_corners(given.points, given.point_count, 1, place),
                             Fixed::from_raw(given.radius), blocks});
            checked = check(walls.back());
        } else if (given.point_count != 0 || given.radius != 0) {
            checked = Error{"a wall with text has no points or radius"};
        } else if (const Result<std::vector<Wall>> parts = parse_walls(given.text, blocks)) {
            walls.insert(walls.end(), parts->begin(), parts->end());
        } else {
            checked = parts.error();
        }
        if (!checked) {
            throw Failure{checked.error().at(place)};
        }
    }
    return walls;
}

MapDef read_map_def(const LockhitMapDef& given) {
    MapDef def{.walls = read_walls(given.walls, given.wall_count, "walls"),
               .grid = {.width = given.grid_width, .origin = read_vec2(given.grid_origin, "grid_origin")}};
    for (const LockhitPolygon& polygon :
         read_array(given.ground, within<std::size_t>(given.ground_count, "ground_count", 0, max_map_corners),
                    "ground")) {
        def.ground.push_back(read_corners(polygon.points, polygon.point_count, 3,
                                          "ground[" + std::to_string(def.ground.size()) + ']'));
    }
    const auto cell_count =
        within<std::size_t>(given.cell_count, "cell_count", given.grid_width != 0 ? 1 : 0, max_map_cells);
    for (const std::uint8_t cell : read_array(given.cells, cell_count, "cells")) {
        def.grid.cells.push_back(read_blocks(cell, "a cell"));
    }
    if (given.cell_size != 0) {
        def.grid.cell_size = Fixed::from_raw(given.cell_size);
    }
    if (given.has_off_ground != 0) {
        def.off_ground = read_blocks(given.off_ground, "off_ground");
    } else if (given.off_ground != 0) {
        refuse("off_ground is set, and has_off_ground is not");
    }
    return def;
}

} // namespace

LockhitResult lockhit_map_create(const LockhitMapDef* def, LockhitMap** map) {
    return guarded(__func__, [&] {
        LockhitMap*& handle = need(map, "map");
        handle = new LockhitMap{value_of(Map::create(read_map_def(read_struct(def, "def"))))};
    });
}

LockhitResult lockhit_map_sweep(const LockhitMap* map, const LockhitMovingBody* disc, LockhitLayer layer,
                                LockhitWallContact* contact) {
    return guarded(__func__, [&] {
        const std::optional<WallContact> wall =
            need(map, "map").map.sweep(read_moving_body(disc, "disc"), read_layer(layer));
        write_struct(contact, "contact",
                     wall ? LockhitWallContact{sizeof(LockhitWallContact), 0, wall->time.raw(),
                                               to_c(wall->position), wall->normal.raw_x(),
                                               wall->normal.raw_y()}
                          : LockhitWallContact{sizeof(LockhitWallContact), 0, -1, {}, 0, 0});
    });
}

LockhitResult lockhit_map_outline(const LockhitMap* map, LockhitLayer layer, LockhitOutlinePoint* points,
                                  uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        std::vector<LockhitOutlinePoint> all;
        add_loops(all, need(map, "map").map.outline(read_layer(layer)));
        write_list(all, points, capacity, count);
    });
}

LockhitResult lockhit_map_walls(const LockhitMap* map, LockhitWall* walls, uint32_t capacity,
                                uint32_t* count) {
    static_assert(std::is_standard_layout_v<Vec2> && sizeof(Vec2) == sizeof(LockhitVec2));
    return guarded(__func__, [&] {
        write_list(need(map, "map").map.def().walls, walls, capacity, count, [](const Wall& wall) {
            return LockhitWall{.size = sizeof(LockhitWall),
                               .blocks = detail::flags_of(wall.blocks).bits,
                               .radius = wall.radius.raw(),
                               .point_count = static_cast<std::uint32_t>(wall.points.size()),
                               .points = reinterpret_cast<const LockhitVec2*>(wall.points.data()),
                               .text = nullptr};
        });
    });
}

LockhitResult lockhit_pathfinder_create(const LockhitMap* map, LockhitFixed radius,
                                        LockhitPathfinder** pathfinder) {
    return guarded(__func__, [&] {
        LockhitPathfinder*& handle = need(pathfinder, "pathfinder");
        handle = new LockhitPathfinder{
            value_of(Pathfinder::create(need(map, "map").map, read_number<Fixed>(radius, "radius")))};
    });
}

LockhitResult lockhit_pathfinder_set_obstacles(LockhitPathfinder* pathfinder, const LockhitWall* obstacles,
                                               uint32_t obstacle_count) {
    return guarded(__func__, [&] {
        value_of(need(pathfinder, "pathfinder")
                     .pathfinder.set_obstacles(read_walls(obstacles, obstacle_count, "obstacles")));
    });
}

LockhitResult lockhit_pathfinder_find_path(LockhitPathfinder* pathfinder, const LockhitVec2* from,
                                           const LockhitVec2* to, LockhitPathSummary* summary,
                                           LockhitVec2* points, uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        Path& path = need(pathfinder, "pathfinder").path;
        pathfinder->pathfinder.find_path(read_point(need(from, "from"), "from"),
                                         read_point(need(to, "to"), "to"), path);
        write_struct(summary, "summary", LockhitPathSummary{0, to_c(path.reached), path.length.raw()});
        write_list(path.points, points, capacity, count, point_to_c);
    });
}

LockhitResult lockhit_pathfinder_nearest_free(LockhitPathfinder* pathfinder, const LockhitVec2* point,
                                              LockhitBool* found, LockhitVec2* place) {
    return guarded(__func__, [&] {
        const Vec2 wanted = read_point(need(point, "point"), "point");
        const std::optional<Vec2> nearest = need(pathfinder, "pathfinder").pathfinder.nearest_free(wanted);
        LockhitBool& was_found = need(found, "found");
        need(place, "place") = to_c(nearest.value_or(wanted));
        was_found = to_c(nearest.has_value());
    });
}
