#include "commands.hpp"
#include "world.hpp"

using namespace lockhit;
using namespace lockhit::c;

namespace {

UnitDef read_unit_def(const LockhitUnitDef& given) {
    if (given.has_seat == 0 && given.seat != 0) {
        refuse("def.seat is " + std::to_string(given.seat) + ", but def.has_seat is not set");
    }
    return {.type = read_entry<UnitTypeId>(given.type, "def.type"),
            .team = read_team(given.team, "def.team"),
            .seat = given.has_seat != 0 ? read_seat(given.seat, "def.seat") : no_seat,
            .position = read_vec2(given.position, "def.position"),
            .heading = Angle::from_raw(given.heading),
            .level = read_level(given.level),
            .patrol =
                given.has_patrol != 0 ? std::optional{read_vec2(given.patrol, "def.patrol")} : std::nullopt,
            .ready_in_ticks = given.ready_in_ticks,
            .game_id = given.game_id,
            .route = read_entry<RouteId>(given.route, "def.route")};
}

} // namespace

LockhitResult lockhit_world_spawn(LockhitWorld* world, const LockhitUnitDef* def, LockhitUnitId* unit) {
    return guarded(__func__, [&] {
        LockhitUnitId& id = need(unit, "unit");
        id = to_c(value_of(change_world(world)->spawn(read_unit_def(read_struct(def, "def")))));
    });
}

LockhitResult lockhit_world_set_skill_level(LockhitWorld* world, LockhitUnitId unit, uint32_t slot,
                                            uint32_t level) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->set_skill_level(held->existing(unit), read_slot(slot),
                                       within<int>(level, "level", 0, UINT8_MAX)));
    });
}

LockhitResult lockhit_world_set_level(LockhitWorld* world, LockhitUnitId unit, uint32_t level) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->set_level(held->existing(unit), within<int>(level, "level", 1, UINT8_MAX)));
    });
}

LockhitResult lockhit_world_set_team(LockhitWorld* world, LockhitUnitId unit, uint32_t team) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->set_team(held->existing(unit), read_team(team)));
    });
}

LockhitResult lockhit_world_set_seat(LockhitWorld* world, LockhitUnitId unit, uint32_t seat) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->set_seat(held->existing(unit), read_seat(seat, "seat")));
    });
}

LockhitResult lockhit_world_set_heading(LockhitWorld* world, LockhitUnitId unit, LockhitAngle heading) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->set_heading(held->existing(unit), Angle::from_raw(heading)));
    });
}

LockhitResult lockhit_world_set_base_stat(LockhitWorld* world, LockhitUnitId unit, const char* name,
                                          LockhitBool has_value, LockhitAmount value) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->set_base_stat(held->existing(unit), need_text(name, "name"),
                                     has_value != 0 ? std::optional{read_number<Amount>(value, "value")}
                                                    : std::nullopt));
    });
}

LockhitResult lockhit_world_set_variable(LockhitWorld* world, LockhitUnitId unit, const char* name,
                                         LockhitAmount value) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->set_variable(held->existing(unit), need_text(name, "name"),
                                    read_number<Amount>(value, "value")));
    });
}

LockhitResult lockhit_world_set_respawn_point(LockhitWorld* world, LockhitUnitId unit,
                                              const LockhitVec2* point) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->set_respawn_point(held->existing(unit), read_vec2(point, "point")));
    });
}

LockhitResult lockhit_world_grant_skill(LockhitWorld* world, LockhitUnitId unit, uint32_t skill,
                                        uint32_t level, uint32_t* slot) {
    return guarded(__func__, [&] {
        std::uint32_t& filled = need(slot, "slot");
        const Hold held = change_world(world);
        filled = value_of(held->grant_skill(held->existing(unit), read_entry<SkillId>(skill, "skill"),
                                            within<int>(level, "level", 1, UINT8_MAX)));
    });
}

LockhitResult lockhit_world_remove_skill(LockhitWorld* world, LockhitUnitId unit, uint32_t slot) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->remove_skill(held->existing(unit), read_slot(slot)));
    });
}

LockhitResult lockhit_world_remove(LockhitWorld* world, LockhitUnitId unit) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->remove(held->existing(unit)));
    });
}

LockhitResult lockhit_world_remove_carrier(LockhitWorld* world, uint64_t id) {
    return guarded(__func__, [&] { value_of(change_world(world)->remove_carrier(id)); });
}

LockhitResult lockhit_world_end_match(LockhitWorld* world, uint32_t winner) {
    return guarded(__func__, [&] {
        value_of(change_world(world)->end_match(
            winner != LOCKHIT_NONE ? std::optional{read_team(winner, "winner")} : std::nullopt));
    });
}

LockhitResult lockhit_world_run(LockhitWorld* world, const char* action, const LockhitHookCall* call) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        HookCall asked = read_hook_call(call);
        asked.caster = held->existing(asked.caster);
        asked.target = asked.target == no_unit ? no_unit : held->existing(asked.target);
        value_of(held->run(need_text(action, "action"), asked));
    });
}

LockhitResult lockhit_world_give(LockhitWorld* world, const LockhitOrder* order, uint32_t* refusal) {
    return guarded(__func__, [&] {
        std::uint32_t& answer = need(refusal, "refusal");
        const Hold held = change_world(world);
        Order given = read_order(order);
        given.unit = held->existing(given.unit);
        answer = static_cast<std::uint32_t>(held->give(given));
    });
}

LockhitResult lockhit_world_place(LockhitWorld* world, LockhitUnitId unit, const LockhitVec2* position,
                                  uint32_t move_kind) {
    return guarded(__func__, [&] {
        const Hold held = change_world(world);
        value_of(held->place(held->existing(unit), read_vec2(position, "position"),
                             one_of(move_kind, "move_kind", MoveKind::teleport)));
    });
}

LockhitResult lockhit_world_random(LockhitWorld* world, int64_t low, int64_t high, int64_t* value) {
    return guarded(__func__, [&] {
        std::int64_t& drawn = need(value, "value");
        drawn = change_world(world)->rng().between(low, high);
    });
}
