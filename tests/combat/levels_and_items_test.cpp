#include "combat/trial.hpp"

namespace lockhit::test {
namespace {

const std::string shop = R"(variables: {gold: {start: 1000}}
skills:
  sword: {price: 300, max_owned: 2, passive: true, actions: {add_status: sharp}}
  potion: {price: 50, refund: 50, max_owned: 9, consumed: true, actions: {heal: 70}}
  wand: {price: 100, cooldown: 1s, passive_actions: {add_status: hale}, actions: {emit: zap}}
  relic: {price: 1, buy_if: caster.health < 1, passive: true, actions: {add_status: hale}}
statuses:
  sharp: {reapply: separate, max_stacks: 2, modifiers: {power: 5}}
  hale: {modifiers: {max_health: 200}}
)";

Order buy(Trial& t, const char* item) {
    return Order::buy(t.id(0), t.world().rules().find_skill(item));
}

const std::string bases = "units: {base: {health: 100, radius: 1, vital: true}}";
const std::string bomb = at_point("area: circle radius=3, affects: [ally, enemy], damage: 100");

} // namespace

TEST_CASE("experience raises the level past several totals at once, and stats and skills follow") {
    Trial t{{at_point("effects: {change_variable: {variable: xp, by: distance}}"),
             unaimed("emit: {signal: s, amount: 1|2|3|4}")},
            "variables: {xp: {levels: 10|25|45}}"};
    t.cast(0, 0, 9, 0)
        .at(2)
        .cast(0, 0, 16, 0)
        .at(3)
        .cast(0, 1)
        .cast(0, 0, 50, 0)
        .at(4)
        .cast(0, 0, 50, 0)
        .run_to(4);
    CHECK(t.log(Kind::level_changed) == "2:u0=3 3:u0=4");
    CHECK(t.log(Kind::signal) == "3:s=3");
    CHECK((t.stat(0, "xp") == 125 && t.stat(0, "power") == 20));
}

TEST_CASE("a unit that starts at a higher level has the experience for it") {
    Trial t{{unaimed("change_variable: {variable: xp, by: 15}")},
            "variables: {xp: {levels: 10|25|45}}",
            {.level = 2}};
    CHECK(t.cast(0, 0).run_to(1).view(0).level == 3);
}

TEST_CASE("each level gives a point, which learns a skill once the level allows") {
    Trial t{{unaimed("emit: a", "learn_at: 1|3"), unaimed("add_status: strong", "passive: true, learn_at: 1"),
             unaimed("emit: c")},
            "statuses: {strong: {modifiers: {armour: 5}}}",
            {.level = 2}};
    const auto learn = [&t](std::uint8_t slot) -> Trial& { return t.give(Order::learn(t.id(0), slot)); };
    CHECK((t.view(0).skill_points == 2 && t.stat(0, "armour") == 100));
    t.cast(0, 0);
    learn(0), learn(0), learn(2), learn(1).cast(0, 0).run_to(1);
    CHECK(t.refusals() == "1:no_such_skill 1:cannot_learn 1:no_such_skill");
    CHECK((t.view(0).skill_points == 0 && t.stat(0, "armour") == 105 && t.log(Kind::signal) == "1:a=0"));
    CHECK(t.world().set_level(t.id(0), 9));
    CHECK(t.view(0).skill_points == 1);
    learn(1), learn(0).run_to(2);
    CHECK(t.log(Kind::skill_changed) == "1:u0=1 1:u0=1 2:u0=2");
}

TEST_CASE("a skill has as many levels as its learn_at has numbers, also if they are the same") {
    Trial t{{unaimed("emit: a", "learn_at: 1|1|1")}, {}, {.level = 9}};
    CHECK(t.view(0).skill_points == 3);
}

TEST_CASE("items cost their price, add up, and sell for half") {
    Trial t{{}, shop};
    t.give(buy(t, "sword")).give(buy(t, "sword")).give(buy(t, "sword")).run_to(1);
    CHECK((t.stat(0, "gold") == 400 && t.stat(0, "power") == 20 && t.refusals() == "1:items_full"));
    t.give(Order::sell(t.id(0), 0)).give(Order::sell(t.id(0), 0)).run_to(2);
    CHECK((t.stat(0, "gold") == 550 && t.stat(0, "power") == 15));
    t.give(buy(t, "sword"))
        .give(Order::sell(t.id(0), 1))
        .give(buy(t, "wand"))
        .give(buy(t, "potion"))
        .give(buy(t, "sword"))
        .run_to(3);
    CHECK(t.refusals() == "1:items_full 2:no_such_skill 3:cannot_pay");
    CHECK((t.stat(0, "gold") == 250 && t.stat(0, "power") == 15));
}

TEST_CASE("an item outlasts death with its cooldown, and can be bought by the dead") {
    Trial t{{unaimed("damage: 9999, anchor: caster")}, shop, {.type = "revenant"}};
    t.give(buy(t, "wand"))
        .give(buy(t, "relic"))
        .cast(0, 1)
        .at(2)
        .cast(0, 0)
        .at(3)
        .give(buy(t, "sword"))
        .give(buy(t, "relic"));
    t.at(9).cast(0, 1).at(31).cast(0, 1).run_to(31);
    CHECK(t.refusals() == "1:blocked 9:cooling_down");
    CHECK(t.log(Kind::signal) == "1:zap=0 31:zap=0");
    CHECK((t.health(0) == 1200 && t.stat(0, "power") == 15));
}

TEST_CASE("a potion is used once, also by two orders in one tick, and a unit holds six items") {
    Trial t{{}, shop};
    for (int bought = 0; bought < 7; ++bought) {
        t.give(buy(t, "potion"));
    }
    t.at(2).cast(0, 0).cast(0, 0).cast(0, 1).give(buy(t, "potion")).run_to(2);
    CHECK(t.refusals() == "1:items_full 2:no_such_skill");
    CHECK(t.log(Kind::heal) == "2:u0=70 2:u0=70");
    CHECK((t.world().skill(t.id(0), 0) && !t.world().skill(t.id(0), 1)));
}

TEST_CASE("a queued cast of an item that was sold does not use the next item in its slot") {
    Trial t{{}, shop};
    t.give(buy(t, "potion")).give(Order::move(t.id(0), xy(9, 0))).give(Order::cast(t.id(0), 0).as_queued());
    t.at(3).give(Order::sell(t.id(0), 0)).at(4).give(buy(t, "wand")).run_to(15);
    CHECK(t.refusals() == "4:no_such_skill");
    CHECK(t.log(Kind::signal).empty());
}

TEST_CASE("growth that would not work is refused with its cause") {
    const std::string item = "skills: {a: {passive: true, actions: {add_status: s}, price: 5";
    CHECK_CONTAINS(errors_of(item + "}}\nstatuses: {s: {}}"), "price: needs the variable gold");
    CHECK_CONTAINS(errors_of(item + ", max_owned: 2}}\nstatuses: {s: {}}\nvariables: {gold: {}}"),
                   "further copies would do nothing");
    CHECK_CONTAINS(errors_of(item + ", refund: 6}}\nstatuses: {s: {}}\nvariables: {gold: {}}"),
                   "is more than the price");
    CHECK_CONTAINS(errors_of("variables: {xp: {levels: 100|100}}"), "each above the last");
    CHECK_CONTAINS(errors_of("skills: {a: {learn_at: 3|1, actions: {emit: a}}}"), "never falling");
    CHECK_CONTAINS(errors_of("skills: {a: {rate: 2, cooldown: 1s, actions: {emit: a}}}"),
                   "takes the place of cooldown");
}

TEST_CASE("the side whose vital units outlast the others' wins, once") {
    Trial t{{bomb}, bases};
    t.enemy(10, 0, "base").enemy(20, 0, "base").ally(30, 0, "base").cast(0, 0, 10, 0).run_to(1);
    CHECK_FALSE(t.world().match_end());
    t.cast(0, 0, 20, 0).at(3).cast(0, 0, 30, 0).run_to(4);
    const MatchEnd ending = t.world().match_end().value_or(MatchEnd{});
    CHECK((ending.tick == Tick{2} && ending.winner == Team{0} && t.log(Kind::match_ended) == "2:end"));
}

TEST_CASE("two bases that fall together are a draw, and a lone boss's killer wins") {
    const bool has_own_base = GENERATE(true, false);
    Trial t{{bomb}, bases};
    t.enemy(10, 0, "base").ally(11, 0, has_own_base ? "base" : "dummy").cast(0, 0, 10, 0).run_to(1);
    REQUIRE(t.world().match_end());
    CHECK(t.world().match_end()->winner == (has_own_base ? std::nullopt : std::optional{Team{0}}));
}

TEST_CASE("a vital unit that is revived has not lost, and one that is not loses a tick later") {
    const bool both_fall = GENERATE(true, false);
    Trial t{{bomb},
            "units: {base: {health: 100, radius: 1, vital: true}, king: {health: 100, radius: 1, vital: "
            "true, skills: undying}}\n"
            "skills: {undying: {passive: true, actions: {add_status: undying}}}\n"
            "statuses: {undying: {on_death: {trigger_cooldown: 9s, revive: {share: 100%, after: 3 ticks}}}}"};
    t.enemy(10, 0, "king").ally(both_fall ? 11 : 30, 0, "base").cast(0, 0, 10, 0).run_to(9);
    if (!both_fall) {
        CHECK((!t.world().match_end() && t.view(1).alive));
        t.cast(0, 0, 10, 0).run_to(12);
    }
    const MatchEnd ending = t.world().match_end().value_or(MatchEnd{});
    CHECK((ending.tick == Tick{both_fall ? 2U : 11U} && ending.winner == (both_fall ? Team{1} : Team{0})));
}

TEST_CASE("the effect win ends the match, and two in one tick are a draw") {
    const bool both = GENERATE(true, false);
    Trial t{{unaimed("win: caster")}};
    t.enemy(5, 0, "hero").cast(1, 0).at(both ? 1 : 2).cast(0, 0).run_to(2);
    REQUIRE(t.world().match_end());
    CHECK(t.world().match_end()->winner == (both ? std::nullopt : std::optional{Team{1}}));
}

TEST_CASE("a teleport home goes to the respawn point") {
    Trial t{{unaimed("teleport: home")}};
    CHECK(t.world().set_respawn_point(t.id(0), xy(7, 8)));
    CHECK(t.cast(0, 0).run_to(2).place(0) == "(7 8)");
}

} // namespace lockhit::test
