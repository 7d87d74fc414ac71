#include "bindings/siege.hpp"

namespace lockhit::test {

TEST_CASE("a stale unit is refused by every function that takes one, and changes nothing") {
    const Skirmish fight;
    const std::uint64_t before = hash_of(fight.world);
    Sink to;
    for (const LockhitUnitId stale :
         {LockhitUnitId{LOCKHIT_NO_UNIT}, fight.hero + 1, fight.far + (LockhitUnitId{1} << 32)}) {
        auto unit = sized<LockhitUnitView>();
        auto skill = sized<LockhitSkillView>();
        auto call = sized<LockhitHookCall>();
        LockhitOrder order = fight.cast;
        order.unit = call.caster = stale;
        LockhitWorld* world = fight.world;
        for (const LockhitResult result : {lockhit_world_unit(world, stale, &unit),
                                           lockhit_world_skill(world, stale, 0, &skill),
                                           lockhit_world_stat(world, stale, "power", &to.i64),
                                           lockhit_world_has_tag(world, stale, "dizzy", &to.yes),
                                           lockhit_world_statuses(world, stale, nullptr, 0, &to.u32),
                                           lockhit_world_preview_hits(world, &order, nullptr, 0, &to.u32),
                                           lockhit_world_preview_outline(world, &order, nullptr, 0, &to.u32),
                                           lockhit_world_set_skill_level(world, stale, 0, 2),
                                           lockhit_world_run(world, "strike", &call),
                                           lockhit_world_give(world, &order, &to.u32),
                                           lockhit_world_place(world, stale, &to.point, 0),
                                           lockhit_world_orders(world, stale, nullptr, 0, &to.u32),
                                           lockhit_world_path(world, stale, nullptr, 0, &to.u32),
                                           lockhit_world_sees_unit(world, 0, stale, &to.yes),
                                           lockhit_world_set_level(world, stale, 2),
                                           lockhit_world_set_team(world, stale, 2),
                                           lockhit_world_set_seat(world, stale, 2),
                                           lockhit_world_set_heading(world, stale, 2),
                                           lockhit_world_set_base_stat(world, stale, "power", 1, 2),
                                           lockhit_world_set_variable(world, stale, "gold", 2),
                                           lockhit_world_set_respawn_point(world, stale, &to.point),
                                           lockhit_world_grant_skill(world, stale, 1, 1, &to.u32),
                                           lockhit_world_remove_skill(world, stale, 0),
                                           lockhit_world_remove(world, stale)}) {
            CHECK(result == LOCKHIT_STALE_UNIT);
        }
        CHECK(ask<LockhitBool>(lockhit_world_exists, world, stale) == 0);
        CHECK(ask<std::uint32_t>(lockhit_world_check, world, &order) == LOCKHIT_REFUSAL_STALE_UNIT);
    }
    CHECK(hash_of(fight.world) == before);
}

TEST_CASE("a value out of range is named, is never wrapped round, and changes nothing") {
    const Skirmish fight;
    const std::uint64_t before = hash_of(fight.world);
    Sink to;
    const auto spawn = [&](auto member, auto value) {
        LockhitUnitDef def = fight.knight;
        def.*member = value;
        return lockhit_world_spawn(fight.world, &def, &to.u64);
    };
    CHECK_REFUSED(spawn(&LockhitUnitDef::team, 256U), LOCKHIT_INVALID,
                  "lockhit_world_spawn: def.team is 256, which is outside 0 to 255");
    CHECK_REFUSED(spawn(&LockhitUnitDef::seat, 256U), LOCKHIT_INVALID, "def.seat is 256");
    CHECK_REFUSED(spawn(&LockhitUnitDef::has_seat, 0), LOCKHIT_INVALID, "def.has_seat is not set");
    CHECK_REFUSED(spawn(&LockhitUnitDef::level, 257U), LOCKHIT_INVALID, "level is 257");
    CHECK_REFUSED(spawn(&LockhitUnitDef::type, 65536U), LOCKHIT_INVALID, "def.type is 65536");
    CHECK_REFUSED(spawn(&LockhitUnitDef::type, 2U), LOCKHIT_INVALID, "not one of this ruleset's");
    CHECK_REFUSED(spawn(&LockhitUnitDef::position, LockhitVec2{whole(16001), 0}), LOCKHIT_INVALID,
                  "position");
    CHECK_REFUSED(spawn(&LockhitUnitDef::position, LockhitVec2{INT32_MIN, 0}), LOCKHIT_INVALID, "position");
    CHECK_REFUSED(spawn(&LockhitUnitDef::route, 1U), LOCKHIT_INVALID, "route is not one of");
    CHECK_REFUSED(spawn(&LockhitUnitDef::reserved_word, 1U), LOCKHIT_UNSUPPORTED, "does not have");
    const auto give = [&](auto member, auto value) {
        LockhitOrder order = fight.cast;
        order.*member = value;
        return lockhit_world_give(fight.world, &order, &to.u32);
    };
    CHECK_REFUSED(give(&LockhitOrder::slot, 256U), LOCKHIT_INVALID, "slot is 256");
    CHECK_REFUSED(give(&LockhitOrder::kind, 258U), LOCKHIT_INVALID, "order.kind is 258");
    CHECK_REFUSED(give(&LockhitOrder::point, LockhitVec2{0, whole(-16001)}), LOCKHIT_INVALID, "order.point");
    CHECK_REFUSED(give(&LockhitOrder::item, 65536U), LOCKHIT_INVALID, "order.item is 65536");
    CHECK_REFUSED(give(&LockhitOrder::reserved, 1U), LOCKHIT_UNSUPPORTED, "does not have");
    CHECK_REFUSED(lockhit_world_set_skill_level(fight.world, fight.hero, 256, 1), LOCKHIT_INVALID,
                  "slot is 256");
    CHECK_REFUSED(lockhit_world_set_skill_level(fight.world, fight.hero, 1, 1), LOCKHIT_INVALID, "slot 1");
    CHECK_REFUSED(lockhit_world_stat(fight.world, fight.hero, "luck", &to.i64), LOCKHIT_INVALID,
                  "no stat \"luck\"");
    CHECK_REFUSED(lockhit_commands_add_order(fight.commands, 255, 0, &fight.cast), LOCKHIT_INVALID,
                  "seat is 255");
    CHECK_REFUSED(lockhit_ruleset_find(fight.rules, 8, "a", &to.u32), LOCKHIT_INVALID, "kind is 8");
    CHECK_REFUSED(lockhit_ruleset_skills_of(fight.rules, 2, nullptr, 0, &to.u32), LOCKHIT_INVALID,
                  "no unit with");
    const LockhitCommand huge{sizeof huge, LOCKHIT_COMMAND_ORDER, 0, 0, to.bytes.data(), 1025};
    CHECK(lockhit_commands_add(fight.commands, &huge) == LOCKHIT_INVALID);
    CHECK(ask<std::uint32_t>(lockhit_commands_count, fight.commands) == 0);
    CHECK(hash_of(fight.world) == before);
}

TEST_CASE("a bad scenario, selection, search or change is named, and changes nothing") {
    const Siege siege;
    LockhitWorld* world = siege.world;
    const LockhitUnitId hero = siege.hero;
    const std::uint64_t before = hash_of(world);
    Sink to;
    const auto refused = [](LockhitResult result, const char* words) {
        CHECK_REFUSED(result, LOCKHIT_INVALID, words);
    };
    refused(lockhit_world_spawn_units(world, "raid"), R"(no scenario "raid": give one of "siege")");
    refused(lockhit_world_spawn_units(world, "siege"), "already has units");
    refused(lockhit_ruleset_find_placed_unit(siege.rules, "siege", "king", &to.u64),
            "no unit named \"king\"");
    refused(lockhit_ruleset_points_of(siege.rules, 2, nullptr, 0, &to.u32), "no route with the id 2");

    std::vector<LockhitUnitId> crowd;
    for (LockhitUnitId place = 1; place <= LOCKHIT_MAX_SELECTION + 1; ++place) {
        crowd.push_back(place << 32);
    }
    const LockhitOrder hold = order_of(LOCKHIT_ORDER_HOLD, LOCKHIT_NO_UNIT);
    refused(lockhit_commands_add_selection_order(siege.commands, 0, 0, &hold, crowd.data(), 501),
            "has 501 units");
    refused(lockhit_commands_add_selection_order(siege.commands, 0, 0, &hold, nullptr, 0), "has 0 units");
    REQUIRE_OK(lockhit_commands_add_selection_order(siege.commands, 0, 0, &hold, crowd.data(), 500));
    CHECK(ask<std::uint32_t>(lockhit_commands_count, siege.commands) == 1);

    const LockhitVec2 outside{whole(16001), 0};
    const auto fill = [&](LockhitVisionGrid grid) {
        return lockhit_world_fill_vision(world, 0, &grid, to.bytes.data(), 5, &to.u32);
    };
    refused(lockhit_world_find_nearest(world, &outside, 1, 1, nullptr, 0, &to.u32), "from");
    refused(lockhit_world_sees_point(world, 0, &outside, &to.yes), "point");
    refused(lockhit_world_sees_unit(world, 256, hero, &to.yes), "team is 256");
    refused(fill({sizeof(LockhitVisionGrid), -1, {}, 1, 1}), "grid.cell_size is -1");
    refused(fill({sizeof(LockhitVisionGrid), 0, {}, 65536, 65536}), "grid.width is 65536");
    CHECK_REFUSED(fill({sizeof(LockhitVisionGrid), 0, {}, 3, 2}), LOCKHIT_SHORT_BUFFER, "6 are needed");

    refused(lockhit_world_set_level(world, hero, 0), "level is 0");
    refused(lockhit_world_set_team(world, hero, 256), "team is 256");
    refused(lockhit_world_set_seat(world, hero, 256), "seat is 256");
    refused(lockhit_world_set_base_stat(world, hero, "luck", 1, 1), "no stat \"luck\"");
    refused(lockhit_world_set_variable(world, hero, "luck", 1), "no variable \"luck\"");
    refused(lockhit_world_set_variable(world, hero, "gold", INT64_MIN), "value is");
    refused(lockhit_world_set_respawn_point(world, hero, &outside), "respawn point");
    refused(lockhit_world_grant_skill(world, hero, LOCKHIT_NO_ENTRY, 1, &to.u32),
            "not one of this ruleset's");
    refused(lockhit_world_grant_skill(world, hero, 1, 257, &to.u32), "level is 257");
    refused(lockhit_world_remove_skill(world, hero, 3), "no skill in slot 3");
    refused(lockhit_world_remove_carrier(world, 7), "no carrier has the id 7");
    refused(lockhit_world_end_match(world, 256), "winner is 256");
    CHECK(hash_of(world) == before);
}

TEST_CASE("a short buffer is told how much is needed, and nothing is written past it") {
    const Skirmish fight;
    std::array<LockhitUnitId, 3> units{9, 9, 9};
    std::uint32_t count = 0;
    CHECK_REFUSED(lockhit_world_units(fight.world, units.data(), 2, &count), LOCKHIT_SHORT_BUFFER,
                  "room for 2, and 3 are needed");
    CHECK(count == 3);
    CHECK(units[2] == 9);

    std::string name = "????????";
    CHECK(lockhit_ruleset_name_of(fight.rules, LOCKHIT_ENTRY_SKILL, 1, name.data(), 6, &count) ==
          LOCKHIT_SHORT_BUFFER);
    CHECK(count == 7);
    REQUIRE_OK(lockhit_ruleset_name_of(fight.rules, LOCKHIT_ENTRY_SKILL, 1, name.data(), 7, &count));
    CHECK(name == std::string_view{"cleave\0?", 8});
}

TEST_CASE("a program built with a later header's longer structs works while it leaves the new fields zero") {
    const Skirmish fight;
    struct {
        LockhitUnitDef known;
        std::uint64_t added;
    } def{fight.knight, 0};
    def.known.size = sizeof def;
    LockhitUnitId unit = 0;
    REQUIRE_OK(lockhit_world_spawn(fight.world, &def.known, &unit));
    def.added = 1;
    CHECK_REFUSED(lockhit_world_spawn(fight.world, &def.known, &unit), LOCKHIT_UNSUPPORTED, "does not have");

    struct LaterEvent {
        LockhitEvent known;
        std::uint64_t added = 99;
    };
    fight.step(&fight.cast);
    std::array<LaterEvent, 32> events{};
    events[0].known.size = sizeof(LaterEvent);
    const auto count = ask<std::uint32_t>(lockhit_world_events, fight.world, &events[0].known, 32U);
    REQUIRE(count > 2);
    for (std::uint32_t index = 0; index < count; ++index) {
        CHECK(events[index].known.key.ordinal ==
              ask<LockhitEvent>(lockhit_world_event, fight.world, index).key.ordinal);
        CHECK(events[index].added == 0);
    }
    CHECK(events[count].added == 99);
}

} // namespace lockhit::test
