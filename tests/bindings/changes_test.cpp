#include "bindings/siege.hpp"

namespace lockhit::test {

TEST_CASE("C sets a unit's level, team, seat, heading, stats and variables") {
    const Siege siege;
    LockhitWorld* world = siege.world;
    REQUIRE_OK(lockhit_world_set_level(world, siege.hero, 3));
    CHECK(siege.event(LOCKHIT_EVENT_LEVEL_CHANGED).amount == whole(3));
    REQUIRE_OK(lockhit_world_set_team(world, siege.hero, 4));
    REQUIRE_OK(lockhit_world_set_seat(world, siege.hero, 5));
    REQUIRE_OK(lockhit_world_set_heading(world, siege.hero, 1U << 30));
    const LockhitUnitView hero = siege.view(siege.hero);
    CHECK((hero.level == 3 && hero.skill_points == 3 && hero.max_health == whole(200)));
    CHECK((hero.team == 4 && hero.seat == 5 && hero.heading == 1U << 30));

    REQUIRE_OK(lockhit_world_set_variable(world, siege.hero, "gold", whole(7)));
    CHECK(siege.stat(siege.hero, "gold") == whole(7));
    REQUIRE_OK(lockhit_world_set_base_stat(world, siege.hero, "power", 1, 0));
    CHECK(siege.stat(siege.hero, "power") == 0);
    REQUIRE_OK(lockhit_world_set_base_stat(world, siege.hero, "power", 0, 0));
    CHECK(siege.stat(siege.hero, "power") == whole(40));
}

TEST_CASE("C grants and takes a skill, moves a respawn point, and ends a carrier, a unit and the match") {
    Siege siege;
    LockhitWorld* world = siege.world;
    const LockhitSkillId fog = siege.entry(LOCKHIT_ENTRY_SKILL, "fog");
    CHECK(ask<std::uint32_t>(lockhit_world_grant_skill, world, siege.squire, fog, 2U) == 3);
    CHECK(ask<LockhitSkillView>(lockhit_world_skill, world, siege.squire, 3U).level == 2);
    const LockhitVec2 camp{whole(8), whole(9)};
    REQUIRE_OK(lockhit_world_set_respawn_point(world, siege.rival, &camp));
    siege.send(order_of(LOCKHIT_ORDER_ATTACK, siege.hero, siege.rival));
    siege.send(order_of(LOCKHIT_ORDER_CAST_IN_RANGE, siege.squire, LOCKHIT_NO_UNIT, {0, whole(-9)}, 3));
    siege.run_to(1);
    CHECK(siege.view(siege.squire).order_slot == 3);
    siege.run_to(97);
    CHECK(siege.view(siege.rival).body.position.y == whole(9));

    REQUIRE_OK(lockhit_world_remove_carrier(
        world, list<LockhitCarrierView>(lockhit_world_carriers, world).at(0).id));
    CHECK(list<LockhitCarrierView>(lockhit_world_carriers, world).empty());
    REQUIRE_OK(lockhit_world_remove_skill(world, siege.squire, 3));
    auto skill = sized<LockhitSkillView>();
    CHECK_REFUSED(lockhit_world_skill(world, siege.squire, 3, &skill), LOCKHIT_INVALID, "no skill in slot 3");
    REQUIRE_OK(lockhit_world_remove(world, siege.squire));
    CHECK((siege.view(siege.squire).alive == 0 && siege.view(siege.squire).respawns_at == LOCKHIT_NONE));
    siege.run_to(98);
    CHECK(ask<LockhitBool>(lockhit_world_exists, world, siege.squire) == 0);

    REQUIRE_OK(lockhit_world_end_match(world, LOCKHIT_NONE));
    LockhitBool has_ended = 0;
    const auto ending = ask<LockhitMatchEnd>(lockhit_world_match_end, world, &has_ended);
    CHECK((has_ended == 1 && ending.tick == 98 && ending.has_winner == 0));
}

TEST_CASE("C finds a route, and a unit that is given it marches to its far end") {
    const Siege siege;
    auto def = sized<LockhitUnitDef>();
    def.type = siege.entry(LOCKHIT_ENTRY_UNIT_TYPE, "knight");
    def.position = {0, whole(10)};
    def.route = siege.entry(LOCKHIT_ENTRY_ROUTE, "lane");
    CHECK(text(lockhit_ruleset_name_of, siege.rules, LOCKHIT_ENTRY_ROUTE, def.route) == "lane");
    CHECK(list<LockhitVec2>(lockhit_ruleset_points_of, siege.rules, def.route).at(1).x == whole(9));
    const auto unit = ask<LockhitUnitId>(lockhit_world_spawn, siege.world, &def);
    siege.run_to(30);
    CHECK((siege.view(unit).route == def.route && siege.view(unit).body.position.x == whole(9)));
    CHECK(siege.view(siege.hero).route == LOCKHIT_NO_ENTRY);
}

TEST_CASE("the game's data is in the rules' hash and binary form, and scenarios are in neither") {
    const Siege siege;
    const std::vector<std::uint8_t> loot{3, 0, 4};
    OwnedRules longer;
    REQUIRE_OK(lockhit_ruleset_with_game_data(siege.rules, loot.data(), 3, longer.out()));
    CHECK(ask<std::uint64_t>(lockhit_ruleset_hash, longer) !=
          ask<std::uint64_t>(lockhit_ruleset_hash, siege.rules));
    CHECK(list<std::uint8_t>(lockhit_ruleset_game_data, siege.rules).empty());

    const auto bytes = list<std::uint8_t>(lockhit_ruleset_save, longer);
    OwnedRules loaded;
    REQUIRE_OK(
        lockhit_ruleset_load(bytes.data(), static_cast<std::uint32_t>(bytes.size()), nullptr, loaded.out()));
    CHECK(list<std::uint8_t>(lockhit_ruleset_game_data, loaded) == loot);
    OwnedSimulation world;
    REQUIRE_OK(lockhit_world_create(loaded, nullptr, world.out()));
    CHECK_REFUSED(lockhit_world_spawn_units(world, "siege"), LOCKHIT_INVALID, "binary form holds none");

    REQUIRE_OK(lockhit_world_create(longer, nullptr, world.out()));
    longer.reset();
    REQUIRE_OK(lockhit_world_spawn_units(world, "siege"));
    CHECK(list<LockhitUnitId>(lockhit_world_units, world).size() == 4);
}

} // namespace lockhit::test
