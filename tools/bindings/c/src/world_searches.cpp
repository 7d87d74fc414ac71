#include "shapes.hpp"
#include "world.hpp"

using namespace lockhit;
using namespace lockhit::c;

LockhitResult lockhit_world_find_units(const LockhitWorld* world, const LockhitShape* shape,
                                       const LockhitPose* pose, LockhitUnitId* units, uint32_t capacity,
                                       uint32_t* count) {
    return guarded(__func__, [&] {
        const CallbackWorld& searched = read_world(world);
        searched.find_units(need(shape, "shape").shape, read_pose(pose), searched.found);
        write_list(searched.found, units, capacity, count, unit_id_to_c);
    });
}

LockhitResult lockhit_world_find_nearest(const LockhitWorld* world, const LockhitVec2* from,
                                         LockhitAmount range, uint32_t most, LockhitUnitId* units,
                                         uint32_t capacity, uint32_t* count) {
    return guarded(__func__, [&] {
        const CallbackWorld& searched = read_world(world);
        searched.find_nearest(read_point(need(from, "from"), "from"), read_number<Amount>(range, "range"),
                              most, searched.found);
        write_list(searched.found, units, capacity, count, unit_id_to_c);
    });
}

LockhitResult lockhit_world_sees_unit(const LockhitWorld* world, uint32_t team, LockhitUnitId unit,
                                      LockhitBool* sees) {
    return guarded(__func__, [&] {
        need(sees, "sees") = ask_world(world, [&](const CallbackWorld& from) {
            return to_c(from.sees(read_team(team), from.existing(unit)));
        });
    });
}

LockhitResult lockhit_world_sees_point(const LockhitWorld* world, uint32_t team, const LockhitVec2* point,
                                       LockhitBool* sees) {
    return guarded(__func__, [&] {
        need(sees, "sees") = ask_world(world, [&](const World& from) {
            return to_c(from.sees(read_team(team), read_point(need(point, "point"), "point")));
        });
    });
}

LockhitResult lockhit_world_fill_vision(const LockhitWorld* world, uint32_t team,
                                        const LockhitVisionGrid* grid, uint8_t* cells, uint32_t capacity,
                                        uint32_t* count) {
    return guarded(__func__, [&] {
        const Team viewer = read_team(team);
        const LockhitVisionGrid given = read_struct(grid, "grid");
        VisionGrid layout{.origin = read_vec2(given.origin, "grid.origin"),
                          .width = within<std::uint32_t>(given.width, "grid.width", 0, UINT16_MAX)};
        if (given.cell_size != 0) {
            layout.cell_size =
                Fixed::from_raw(within<std::int32_t>(given.cell_size, "grid.cell_size", 0, INT32_MAX));
        }
        const std::size_t needed =
            layout.width * within<std::size_t>(given.height, "grid.height", 0, UINT16_MAX);
        ask_world(world, [&](const World& from) {
            claim_room(needed, cells, capacity, count);
            from.fill_vision(viewer, layout, {cells, needed});
            return needed;
        });
    });
}
