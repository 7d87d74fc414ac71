#include "combat/walled_game.hpp"

#include "lockhit/state/dump.hpp"

#include <algorithm>

namespace lockhit::test {

TEST_CASE("the game's commands reach it, and its column is hashed, restored and checked") {
    Trial t{{unaimed("heal: 1")}, "", walled()};
    t.send(*Command::order(Seat{0}, 0, std::vector<std::uint8_t>{128, 7}));
    t.send(*Command::order(Seat{0}, 1, std::vector<std::uint8_t>{200})).run_to(2);
    CHECK(game_of(t).gold == 7);
    CHECK(t.refusals() == "1:malformed");
    const Snapshot sound{t.world()};
    game_of(t).gold = -1;
    const Snapshot in_debt{t.world()};
    CHECK(in_debt.hash() != sound.hash());
    CHECK(diff(sound, in_debt) == std::vector<FieldDifference>{{"gold", "7", "-1"}});
    REQUIRE(sound.restore_into(t.world()));
    CHECK_FALSE(in_debt.restore_into(t.world()));
    CHECK(game_of(t).gold == 7);
}

TEST_CASE("the game clips walks and pushes, and is told which is a teleport") {
    Trial t{{at_unit("push: {distance: 9, speed: 2/tick}"), at_point("teleport: point")}, "", walled()};
    t.enemy(2, 0).enemy(0, 3).cast(0, 0, 1).cast(0, 1, 9, 0).move(2, 9, 3).run_to(20);
    CHECK(t.place(0) + t.place(1) + t.place(2) == "(9 0)(5 0)(5 3)");
}

TEST_CASE("the game decides line of sight, from the anchor, and who is ally or neutral") {
    const auto picked = [](const std::string& keys) {
        Trial t{{at_point("area: circle radius=20, heal: 1, " + keys)}, "", walled()};
        const UnitTypeId dummy = t.world().rules().find_unit_type("dummy");
        t.enemy(2, 0).enemy(8, 0).add({dummy, Team{2}}).add({dummy, Team{3}});
        return t.cast(0, 0, 6, 0).run_to(1).hits();
    };
    CHECK(picked("") == "1:u1 1:u2");
    CHECK(picked("line_of_sight: true") == "1:u2");
    CHECK(picked("line_of_sight: true, anchor: caster") == "1:u1");
    CHECK(picked("affects: neutral") == "1:u3");
    CHECK(picked("affects: ally") == "1:u4");
}

TEST_CASE("a move by the game is swept unless it is a teleport, and is refused outside move_units") {
    const auto moves = [](WalledGame& game) {
        if (game.tick() == Tick{3}) {
            CHECK(game.place({1, 0}, xy(3, 20000)));
            CHECK(game.place({2, 0}, xy(3, 9), MoveKind::teleport));
            CHECK_FALSE(game.place({9, 0}, xy(3, 9)));
        }
    };
    const auto thinks = [](WalledGame& game) { CHECK_FALSE(game.place({0, 0}, xy(1, 1))); };
    Trial t{{at_point("start_carrier: c")},
            "carriers: {c: {motion: still, area: circle radius=1, on_hit: {damage: 1}}}",
            walled(moves, thinks)};
    t.enemy(3, -9).enemy(3, -9).cast(0, 0, 3, 0).run_to(4);
    CHECK(t.hits() == "3:u1");
    CHECK_FALSE(game_of(t).place({0, 0}, xy(1, 1)));
    CHECK(t.place(0) + t.place(1) + t.place(2) == "(0 0)(3 16000)(3 9)");
}

TEST_CASE("the game's own rules see the tick's events, and may spawn, draw and give orders") {
    const auto thinks = [](WalledGame& game) {
        const std::span<const Event> events = game.events();
        if (std::any_of(events.begin(), events.end(),
                        [](const Event& event) { return event.kind == Kind::death; })) {
            game.gold += 1 + static_cast<std::int32_t>(game.rng().below(1000));
            const Result<UnitId> heir = game.spawn({game.rules().find_unit_type("hero"), Team{1}});
            CHECK(game.give(Order::cast(*heir, 0, UnitId{0, 0})) == Refusal::none);
            CHECK(game.give(Order::cast(*heir, 0, UnitId{1, 0})) != Refusal::none);
        }
    };
    Trial t{{at_unit("damage: 600")}, "", walled({}, thinks)};
    t.enemy(2, 0).cast(0, 0, 1).cast(0, 0, 1).run_to(4);
    CHECK(t.damage() == "1:u1=600 1:u1=600 2:u0=600");
    CHECK(game_of(t).gold > 0);
}

TEST_CASE("each kind of hook is called with the caster, the target and the amount") {
    TrialOptions options = walled();
    options.level = 2;
    options.hooks.selections["last_first"] = [](const World&, const HookCall&, std::vector<UnitId>& units) {
        std::reverse(units.begin(), units.end());
    };
    options.hooks.conditions["odd"] = [](const World&, const HookCall& call) {
        return call.target.index % 2 == 1;
    };
    options.hooks.values["worth"] = [](const World&, const HookCall& call) {
        return Amount::from_int(call.level * 100) + call.point.x;
    };
    options.hooks.damage_formulas["less_three"] = [](const World&, const HookCall& call) {
        return call.amount - 3_amt;
    };
    options.hooks.effects["bounty"] = [](World& world, const HookCall& call) {
        CHECK(call.caster == UnitId{0, 0});
        CHECK(call.skill == world.rules().find_skill("a"));
        static_cast<WalledGame&>(world).gold +=
            static_cast<std::int32_t>(call.amount.round() * call.target.index);
    };
    Trial t{
        {at_point(
            "area: circle radius=9, select_hook: last_first, max_targets: 2, effects: {if: condition(odd), "
            "damage: {amount: value(worth), type: cut}, else: {hook: {name: bounty, amount: 7}}}")},
        "damage_types: {cut: {resistance: 50%, formula_hook: less_three}}",
        options};
    // The hook keeps u3 and u2. u3 takes (200 + 4) / 2 - 3, and u2 pays 7 * 2.
    t.enemy(1, 0).enemy(2, 0).enemy(3, 0).cast(0, 0, 4, 0).run_to(2);
    CHECK(t.damage() == "1:u3=99");
    CHECK(game_of(t).gold == 14);
}

TEST_CASE("a selection hook cannot add a unit, or name one twice") {
    TrialOptions options;
    options.hooks.selections["greedy"] = [](const World&, const HookCall&, std::vector<UnitId>& units) {
        units = {{2, 0}, {1, 0}, {1, 0}, {99, 0}, no_unit};
    };
    Trial t{{unaimed("area: circle radius=2, select_hook: greedy, damage: 1")}, "", options};
    CHECK(t.enemy(1, 0).enemy(9, 0).cast(0, 0).run_to(1).damage() == "1:u1=1");
}

TEST_CASE("a preview names whom the cast then hits, and changes nothing") {
    for (const auto& [file, skill] :
         std::vector<std::pair<const char*, const char*>>{{"targeted-stun", "hammer_blow"},
                                                          {"ground-blast", "sunfall"},
                                                          {"marching-explosions", "earth_spikes"},
                                                          {"sweet-spot-axe", "great_axe"},
                                                          {"shared-damage", "judgement"},
                                                          {"first-hit-shot", "javelin"},
                                                          {"widening-wave", "tide"},
                                                          {"hook", "grapple"},
                                                          {"homing-bolt", "seeker"},
                                                          {"boomerang", "boomerang"}}) {
        CAPTURE(skill);
        Trial t{{skill}, cookbook(file)};
        t.enemy(5, 0).enemy(3, 0.3).enemy(7, 2).enemy(-3, 0).enemy(10, -3).enemy(0, 9).ally(2, 0);
        const std::uint64_t hash = t.world().hash();
        const Preview preview = t.world().preview(Order::cast(t.id(0), 0, t.id(1)));
        CHECK(t.world().hash() == hash);
        CHECK(preview.refusal == Refusal::none);
        std::set<UnitId> hit;
        for (const Event& event : t.cast(0, 0, 1).run_to(40).events(Kind::damage)) {
            hit.insert(event.target);
        }
        CHECK_FALSE(hit.empty());
        CHECK(preview.hit == std::vector<UnitId>{hit.begin(), hit.end()});
    }
}

TEST_CASE("a preview draws nothing from the Rng, lists all who could be picked, and works on cooldown") {
    Trial t{{at_point("area: box from=(-2 -1) to=(2 1), scatter: 0.1, select: random, effects: {damage: 1, "
                      "if: chance(50%)}",
                      "cooldown: 9s")}};
    t.enemy(0, 5).enemy(0, 6).enemy(9, 9).cast(0, 0, 0, 5).run_to(1);
    const std::uint64_t hash = t.world().hash();
    const Preview preview = t.world().preview(Order::cast(t.id(0), 0, xy(0, 5)));
    CHECK(t.world().hash() == hash);
    CHECK(preview.refusal == Refusal::cooling_down);
    CHECK(preview.hit == std::vector{t.id(1), t.id(2)});
    REQUIRE(preview.outline.size() == 1);
    for (const Vec2 corner : {xy(-1, 3), xy(1, 3), xy(1, 7), xy(-1, 7)}) {
        CHECK(std::count(preview.outline[0].begin(), preview.outline[0].end(), corner) == 1);
    }
    CHECK(t.world().preview(Order::cast(t.id(9), 0)).refusal == Refusal::stale_unit);
}

TEST_CASE("the game deals damage through a named action, in the tick of its hook") {
    Hooks hooks;
    hooks.effects["twice"] = [](World& world, HookCall call) {
        call.amount *= 2;
        CHECK(world.run("strike", call));
        CHECK_CONTAINS(world.run("strife", call).error().message, "no action");
        CHECK(!world.run("strike", {}));
    };
    Trial t{
        {at_unit("hook: {name: twice, amount: 30}")},
        "actions: {strike: {damage: {amount: amount, type: cut}}}\ndamage_types: {cut: {resistance: 50%}}",
        {.hooks = hooks}};
    CHECK(t.enemy(2, 0).cast(0, 0, 1).run_to(2).damage() == "1:u1=30");
    CHECK(t.events(Kind::damage).at(0).damage_type() == t.world().rules().find_damage_type("cut"));
}

TEST_CASE("the game can add units while it goes through the events") {
    class Breeder final : public World {
        using World::World;
        void end_tick() override {
            for (const Event& event : events()) {
                for (int i = 0; i < 100 && event.kind == Kind::damage; ++i) {
                    CHECK(spawn({rules().find_unit_type("speck"), Team{5}, no_seat, event.point}));
                }
            }
        }
    };
    Trial t{{unaimed("area: circle radius=9, damage: 1")},
            "",
            {.make = [](const Ruleset& rules, const WorldDef& def) {
                return std::make_unique<Breeder>(rules, def);
            }}};
    CHECK(t.enemy(1, 0).enemy(2, 0).cast(0, 0).run_to(1).place(202) == "(2 0)");
}

} // namespace lockhit::test
