#include "combat/trial.hpp"

namespace lockhit::test {
namespace {

const std::string scouts = R"(  ward: {health: 1, radius: 0, sight: 6}
  sentry: {health: 1, radius: 0, detection: 4}
  rogue: {health: 1000, radius: 0.5, speed: 30, sight: 10, skills: [vanish, shine, peer]})";
const std::string tricks = R"(  vanish: {actions: {add_status: hidden}}
  shine: {actions: {add_status: lit}}
  peer: {actions: {add_status: keen}}
statuses:
  hidden: {stealth: true, duration: 1s}
  lit: {revealed: true, duration: 1s}
  keen: {modifiers: {sight: {percent: 100%}, detection: 5}, duration: 1s})";

Trial night(const std::string& more = {}, const char* first = "fighter") {
    return Trial{{}, fighter("sight: 10", scouts, tricks) + more, {.type = first}};
}

bool sees(Trial& t, int unit) {
    return t.world().sees(Team{0}, t.id(unit));
}

} // namespace

TEST_CASE("a team sees the bodies within the sight of any of its living units, and always its own") {
    Trial t = night();
    t.enemy(10.5, 0).enemy(0, 10.6).enemy(50, 0).ally(45, 0, "ward").ally(-90, 0);
    CHECK((sees(t, 1) && !sees(t, 2) && sees(t, 3) && sees(t, 5)));
    CHECK_FALSE(t.world().sees(Team{1}, t.id(0)));
    CHECK(t.world().remove(t.id(4)));
    CHECK_FALSE(sees(t, 3));
}

TEST_CASE("a wall hides what is behind it, brush what is in it, and water nothing") {
    Trial t = night(R"(walls:
  rock: box from=(2 -1) to=(3 1)
  bush: {area: box from=(-7 -2) to=(-3 2), blocks: sight}
  pond: {area: box from=(-1 2) to=(1 4), blocks: walking})");
    t.enemy(5, 0).enemy(-6, 0, "rogue").enemy(0, 6);
    CHECK((!sees(t, 1) && !sees(t, 2) && sees(t, 3)));
    CHECK(t.world().sees(Team{1}, t.id(0)));
    CHECK(sees(t.move(0, -4, 0).run_to(4), 2));
}

TEST_CASE("only detection sees through stealth, and a unit that is revealed is seen from anywhere") {
    Trial t = night();
    t.enemy(3, 0, "rogue")
        .enemy(90, 0, "rogue")
        .ally(0, 9, "sentry")
        .cast(1, 0)
        .cast(2, 0)
        .cast(2, 1)
        .run_to(1);
    CHECK((!sees(t, 1) && sees(t, 2)));
    CHECK(sees(t.move(1, 3, 7).run_to(8), 1));
}

TEST_CASE("sight and detection are stats that a status can change") {
    Trial t = night({}, "rogue");
    t.enemy(19, 0).enemy(4, 0, "rogue").cast(2, 0).cast(0, 2).run_to(1);
    CHECK((sees(t, 1) && sees(t, 2) && t.stat(0, "sight") == 20));
    CHECK_FALSE(sees(t.run_to(31), 1));
}

TEST_CASE("what a team cannot see it cannot aim at, attack or follow") {
    Trial t = night();
    t.enemy(2, 0, "rogue").cast(1, 0).at(2).cast(0, 1, 1).cast(0, 2, 1).give(Order::attack(t.id(0), t.id(1)));
    t.give(Order::follow(t.id(0), t.id(1))).give(Order::hold(t.id(0))).run_to(34);
    CHECK(t.refusals() == "2:unseen 2:unseen 2:unseen 2:unseen");
    // The stealth ends late in tick 31.
    CHECK(t.log(Kind::cast_started) == "1:u1 32:u0");
    CHECK(t.world().preview(Order::cast(t.id(0), 1, t.id(1))).hit.size() == 1);
}

TEST_CASE("a chaser whose target turns invisible drops the order, and walks on to where it last saw it") {
    Trial t = night();
    t.enemy(9, 0, "rogue")
        .give(Order::attack(t.id(0), t.id(1)))
        .at(3)
        .cast(1, 0)
        .at(4)
        .move(1, 9, 20)
        .run_to(30);
    CHECK(t.refusals() == "4:unseen");
    CHECK((t.place(0) == "(9 0)" && t.damage().empty()));
}

TEST_CASE("stealth spoils a wind-up and hides from an autocast, and an area hits all the same") {
    Trial t{{at_unit("damage: 1", "wind_up: 5 ticks"), unaimed("area: circle radius=9, damage: 2"),
             unaimed("add_status: hidden"), "{aim: unit, range: 3, autocast: true, actions: {damage: 3}}"},
            "statuses: {hidden: {stealth: true}}"};
    t.enemy(5, 0, "hero").cast(0, 0, 1).at(2).cast(1, 2).at(7).cast(0, 1).at(8).move(1, 3, 0).run_to(9);
    CHECK(t.log(Kind::cast_interrupted) == "6:u0");
    CHECK(t.damage() == "7:u1=2 9:u0=3");
}

TEST_CASE("a grid of what a team sees has the shadow of a wall") {
    Trial t = night("walls: {rock: box from=(2 -1) to=(3 1)}");
    std::array<std::uint8_t, 12> cells{};
    // The centres are at x = -12, -4, 4 and 12, and y = -8, 0 and 8.
    t.world().fill_vision(Team{0}, {xy(-16, -12), 8_fx, 4}, cells);
    CHECK(cells == std::array<std::uint8_t, 12>{0, 1, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0});
}

TEST_CASE("with no sight in the rules, all is seen") {
    Trial t{{}};
    CHECK((sees(t.enemy(9000, 0), 1) && t.world().sees(Team{7}, xy(5, 5))));
}

TEST_CASE("a unit that could never see a target, and a sight under stats, are refused") {
    CHECK_CONTAINS(errors_of(fighter({}, "  ward: {health: 1, radius: 0, sight: 6}")),
                   "units.fighter.sight: is required");
    CHECK_CONTAINS(errors_of(fighter("sight: 5", "  ward: {health: 1, radius: 0, stats: {sight: 6}}")),
                   "stats.sight: vision reads");
    CHECK_CONTAINS(errors_of(fighter("sight: 1001")), "must be from 0 to 1000");
}

TEST_CASE("a carrier with a sight sees for its team while it lasts, but not through walls or stealth") {
    Trial t{{unaimed("offset: (20 0), start_carrier: flare")},
            "carriers: {flare: {motion: still, lifetime: 5 ticks, sight: 4}}\n"
            "units: {rogue: {health: 1, radius: 0, sight: 1, skills: hide}}\n"
            "skills: {hide: " +
                always("hidden") +
                "}\nstatuses: {hidden: {stealth: true}}\n"
                "walls: {rock: box from=(19 1) to=(21 2)}"};
    t.enemy(24.5, 0).enemy(20, -4.6).enemy(20, 3).enemy(19, 0, "rogue");
    CHECK_FALSE(sees(t, 1));
    t.cast(0, 0).run_to(1);
    CHECK((sees(t, 1) && !sees(t, 2) && !sees(t, 3) && !sees(t, 4)));
    CHECK((t.world().sees(Team{0}, xy(17, 0)) && !t.world().sees(Team{1}, xy(17, 0))));
    CHECK(sees(t.run_to(5), 1));
    CHECK_FALSE(sees(t.run_to(6), 1));
}

TEST_CASE("a carrier's sight flies with it, and outlasts the carriers before it") {
    Trial t{{unaimed("{start_carrier: puff}, {start_carrier: hawk}")},
            "carriers: {puff: {motion: still, lifetime: 2 ticks}, hawk: {motion: straight, speed: 30, range: "
            "30, sight: 2}}\n"
            "units: {ward: {health: 1, radius: 0, sight: 1}}"};
    t.enemy(10, 0).cast(0, 0);
    CHECK_FALSE(sees(t.run_to(8), 1));
    CHECK(sees(t.run_to(9), 1));
    CHECK_FALSE(sees(t.run_to(14), 1));
}

} // namespace lockhit::test
