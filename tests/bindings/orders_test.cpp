#include "bindings/siege.hpp"

namespace lockhit::test {

TEST_CASE("C starts a scenario, orders an attack, and reads the cast, the respawn and the ending") {
    Siege siege;
    CHECK(list<LockhitUnitId>(lockhit_world_units, siege.world) ==
          std::vector{siege.hero, siege.squire, siege.rival, siege.keep});
    siege.send(order_of(LOCKHIT_ORDER_ATTACK, siege.hero, siege.rival));
    siege.send(order_of(LOCKHIT_ORDER_MOVE, siege.squire, LOCKHIT_NO_UNIT, {whole(19), 0}));
    siege.run_to(2);
    const LockhitUnitView hero = siege.view(siege.hero);
    CHECK(
        (hero.has_order == 1 && hero.order_kind == LOCKHIT_ORDER_ATTACK && hero.order_target == siege.rival));
    CHECK(hero.cast.skill == siege.entry(LOCKHIT_ENTRY_SKILL, "swing"));
    CHECK((hero.cast.started_at == 1 && hero.cast.released_at == 7 && hero.cast.ends_at == 7));
    CHECK(hero.respawns_at == LOCKHIT_NONE);
    const LockhitUnitView rival = siege.view(siege.rival);
    CHECK((rival.has_order == 0 && rival.cast.skill == LOCKHIT_NO_ENTRY));
    CHECK(siege.view(siege.squire).order_point.x == whole(19));
    CHECK(list<LockhitVec2>(lockhit_world_path, siege.world, siege.squire).at(0).x == whole(19));

    // The third swing of 40 lands in tick 67, and the keep's second in tick 107.
    siege.run_to(70);
    CHECK(siege.view(siege.rival).respawns_at == 97);
    siege.send(order_of(LOCKHIT_ORDER_ATTACK, siege.squire, siege.keep));
    siege.run_to(106);
    LockhitBool has_ended = 1;
    CHECK(ask<LockhitMatchEnd>(lockhit_world_match_end, siege.world, &has_ended).tick == 0);
    CHECK(has_ended == 0);
    siege.run_to(107);
    const auto ending = ask<LockhitMatchEnd>(lockhit_world_match_end, siege.world, &has_ended);
    CHECK((has_ended == 1 && ending.tick == 107 && ending.has_winner == 1 && ending.winner == 0));
    CHECK(siege.event(LOCKHIT_EVENT_MATCH_ENDED).key.seat == LOCKHIT_NO_SEAT);
}

TEST_CASE("C queues orders for a selection, of which another seat's unit alone refuses") {
    Siege siege;
    const std::array selection{siege.rival, siege.squire, siege.hero};
    siege.send(order_of(LOCKHIT_ORDER_MOVE, siege.squire, LOCKHIT_NO_UNIT, {0, whole(-20)}));
    LockhitOrder hold = order_of(LOCKHIT_ORDER_HOLD, LOCKHIT_NO_UNIT);
    hold.queued = 1;
    REQUIRE_OK(lockhit_commands_add_selection_order(siege.commands, 0, 1, &hold, selection.data(), 3));
    siege.run_to(1);
    const LockhitEvent dropped = siege.event(LOCKHIT_EVENT_COMMAND_DROPPED);
    CHECK((dropped.source == siege.rival && dropped.detail == LOCKHIT_REFUSAL_NOT_YOURS &&
           dropped.key.number == 1));
    CHECK(siege.view(siege.hero).order_kind == LOCKHIT_ORDER_HOLD);
    const auto orders = list<LockhitOrder>(lockhit_world_orders, siege.world, siege.squire);
    REQUIRE(orders.size() == 2);
    CHECK((orders[0].kind == LOCKHIT_ORDER_MOVE && orders[0].point.y == whole(-20) && orders[0].queued == 0));
    CHECK((orders[1].kind == LOCKHIT_ORDER_HOLD && orders[1].unit == siege.squire && orders[1].queued == 1));
}

TEST_CASE("C buys an item and learns a skill, whose events give the slot as it is") {
    Siege siege;
    const auto items = list<LockhitShopItem>(lockhit_ruleset_items, siege.rules);
    REQUIRE(items.size() == 1);
    CHECK((items[0].skill == siege.entry(LOCKHIT_ENTRY_SKILL, "boots") && items[0].price == whole(60)));
    LockhitOrder buy = order_of(LOCKHIT_ORDER_BUY, siege.hero);
    buy.item = items[0].skill;
    siege.send(buy);
    siege.run_to(1);
    const LockhitEvent bought = siege.event(LOCKHIT_EVENT_SKILL_CHANGED);
    CHECK((bought.skill == buy.item && bought.detail == 3 && siege.stat(siege.hero, "gold") == whole(40)));

    const LockhitOrder learn = order_of(LOCKHIT_ORDER_LEARN, siege.hero, LOCKHIT_NO_UNIT, {}, 1);
    CHECK(siege.view(siege.hero).skill_points == 1);
    siege.send(learn);
    siege.run_to(2);
    CHECK((siege.event(LOCKHIT_EVENT_SKILL_CHANGED).detail == 1 && siege.view(siege.hero).skill_points == 0));
    CHECK(ask<std::uint32_t>(lockhit_world_check, siege.world, &learn) == LOCKHIT_REFUSAL_CANNOT_LEARN);
}

TEST_CASE("C reviews orders, and may search from there but not change the world") {
    auto callbacks = sized<LockhitWorldCallbacks>();
    callbacks.review_order = [](void*, const LockhitWorld* world, LockhitSeat seat, LockhitOrder* order) {
        CHECK(lockhit_world_remove(const_cast<LockhitWorld*>(world), order->unit) == LOCKHIT_INVALID);
        CHECK(ask<LockhitBool>(lockhit_world_sees_unit, world, 0U, order->unit) == 1);
        if (order->kind == LOCKHIT_ORDER_ATTACK_MOVE) {
            order->kind = LOCKHIT_ORDER_FOLLOW;
            order->target =
                list<LockhitUnitId>(lockhit_world_find_nearest, world, &order->point, whole(9), 1U).at(0);
        }
        order->slot = order->kind == LOCKHIT_ORDER_STOP ? 256 : 0;
        return order->kind == LOCKHIT_ORDER_HOLD ? 7 + seat : 0;
    };
    auto def = sized<LockhitWorldDef>();
    def.callbacks = &callbacks;
    def.name = "test.reviewed";
    Siege siege{&def};
    siege.send(order_of(LOCKHIT_ORDER_ATTACK_MOVE, siege.hero, LOCKHIT_NO_UNIT, {0, whole(-5)}));
    const LockhitOrder hold = order_of(LOCKHIT_ORDER_HOLD, siege.rival);
    REQUIRE_OK(lockhit_commands_add_order(siege.commands, 1, 0, &hold));
    siege.run_to(1);
    CHECK(siege.view(siege.hero).order_target == siege.squire);
    const LockhitEvent vetoed = siege.event(LOCKHIT_EVENT_COMMAND_DROPPED);
    CHECK((vetoed.detail == LOCKHIT_REFUSAL_VETOED && vetoed.amount == whole(8)));
    const LockhitOrder stop = order_of(LOCKHIT_ORDER_STOP, siege.hero);
    CHECK(ask<std::uint32_t>(lockhit_world_check, siege.world, &stop) == LOCKHIT_REFUSAL_MALFORMED);

    def.name = nullptr;
    OwnedSimulation nameless;
    CHECK_REFUSED(lockhit_world_create(siege.rules, &def, nameless.out()), LOCKHIT_INVALID,
                  "a name of its own");
}

TEST_CASE("C asks what is where, and what a team sees") {
    const Siege siege;
    OwnedShape ring;
    REQUIRE_OK(lockhit_shape_parse("ring inner=0.75 radius=3", ring.out()));
    const LockhitPose pose{};
    CHECK(list<LockhitUnitId>(lockhit_world_find_units, siege.world, ring, &pose) ==
          std::vector{siege.squire, siege.rival});
    const LockhitVec2 east{whole(12), 0};
    CHECK(list<LockhitUnitId>(lockhit_world_find_nearest, siege.world, &east, whole(11), 9U) ==
          std::vector{siege.keep, siege.rival});

    // Knights see 5 far, and only the rival stands at x = 1.
    const LockhitVec2 edge{whole(11) / 2, 0};
    CHECK(ask<LockhitBool>(lockhit_world_sees_point, siege.world, 0U, &edge) == 0);
    CHECK(ask<LockhitBool>(lockhit_world_sees_point, siege.world, 1U, &edge) == 1);
    CHECK(ask<LockhitBool>(lockhit_world_sees_unit, siege.world, 0U, siege.rival) == 1);
    CHECK(ask<LockhitBool>(lockhit_world_sees_unit, siege.world, 0U, siege.keep) == 0);
    const LockhitOrder attack = order_of(LOCKHIT_ORDER_ATTACK, siege.hero, siege.keep);
    CHECK(ask<std::uint32_t>(lockhit_world_check, siege.world, &attack) == LOCKHIT_REFUSAL_UNSEEN);
    // The centres are at x = 0, 2, 4 and 6, and y = 2 and 4.
    const LockhitVisionGrid grid{sizeof grid, whole(2), {whole(-1), whole(1)}, 4, 2};
    CHECK(list<std::uint8_t>(lockhit_world_fill_vision, siege.world, 0U, &grid) ==
          std::vector<std::uint8_t>{1, 1, 1, 0, 1, 1, 0, 0});
}

TEST_CASE("C is told a summon's owner, and which status made a hit miss") {
    Siege siege;
    ask<std::uint32_t>(lockhit_world_grant_skill, siege.world, siege.rival,
                       siege.entry(LOCKHIT_ENTRY_SKILL, "dodge"), 1U);
    siege.send(order_of(LOCKHIT_ORDER_CAST, siege.hero, LOCKHIT_NO_UNIT, {}, 2));
    siege.run_to(2);
    const LockhitUnitId wolf = list<LockhitUnitId>(lockhit_world_units, siege.world).at(4);
    CHECK((siege.view(wolf).owner == siege.hero && siege.view(siege.hero).owner == LOCKHIT_NO_UNIT));
    siege.send(order_of(LOCKHIT_ORDER_CAST, wolf, siege.rival));
    siege.run_to(9);
    const LockhitEvent evaded = siege.event(LOCKHIT_EVENT_EVADED);
    CHECK((evaded.source == wolf && evaded.owner == siege.hero && evaded.target == siege.rival));
    CHECK(evaded.detail == siege.entry(LOCKHIT_ENTRY_STATUS, "slippery"));
    CHECK(siege.view(siege.rival).health == whole(100));
}

} // namespace lockhit::test
