#include "combat/trial.hpp"

#include "lockhit/rules/load.hpp"

namespace lockhit::test {
namespace {

Trial duel(const std::string& more = {}, const std::string& keys = {}) {
    return Trial{{}, fighter(keys) + more, {.type = "fighter"}};
}

const std::string moat = "walls: {moat: {area: box from=(4 -99) to=(9 99), blocks: walking}}\n"
                         "map: {ground: box from=(-20 -20) to=(20 20)}";

} // namespace

TEST_CASE("an attack walks up to its target and goes on until that dies") {
    Trial t = duel();
    // The bodies' centres are 2 apart after 8 steps.
    t.enemy(10, 0).give(Order::attack(t.id(0), t.id(1))).run_to(40);
    CHECK(t.damage() == "12:u1=100 22:u1=100 32:u1=100");
    CHECK(t.place(0) == "(8 0)");
    CHECK(t.view(0).order == Order::attack(t.id(0), t.id(1)));
    t.run_to(104);
    CHECK(t.log(Kind::death) == "102:u1 by u0");
    CHECK_FALSE(t.view(0).order);
    CHECK(t.refusals().empty());
}

TEST_CASE("a chaser stops when another kills its target, and goes on to its next order") {
    Trial t{{},
            fighter({}, "  sniper: {health: 1, radius: 0, skills: snipe}",
                    "  snipe: {aim: unit, range: 99, actions: {damage: 5000}}"),
            {.type = "fighter"}};
    t.enemy(20, 0).ally(0, 9, "sniper").give(Order::attack(t.id(0), t.id(1)));
    t.give(Order::move(t.id(0), xy(5, 3)).as_queued()).at(5).cast(2, 0, 1).run_to(5);
    CHECK(t.place(0) == "(5 0)");
    CHECK(t.run_to(8).place(0) == "(5 3)");
    CHECK(t.refusals().empty());
}

TEST_CASE("a chaser turns after a target that blinks") {
    Trial t = duel();
    // The blink of tick 3 lands in tick 4, and the chaser turns in tick 5, from (4 0).
    t.enemy(10, 0, "fighter").give(Order::attack(t.id(0), t.id(1))).at(3).cast(1, 2, 4, 10).run_to(16);
    CHECK(t.place(0) == "(4 8)");
    CHECK(t.damage() == "16:u1=100");
}

TEST_CASE("a move cancels a wind-up at no cost, and not a shot that has left") {
    Trial t{{at_unit("start_carrier: arrow", "tags: attack, wind_up: 3 ticks, cooldown: 1s")},
            "carriers: {arrow: {motion: homing, speed: 1/tick, on_hit: {damage: 5}}}"};
    const Order attack = Order::attack(t.id(0), t.id(1));
    t.enemy(10, 0).give(attack).at(3).move(0, 0, 0).at(4).give(attack).at(8).move(0, -5, 0).run_to(60);
    CHECK(t.log(Kind::cast_interrupted) == "3:u0");
    CHECK(t.damage() == "17:u1=5");
}

TEST_CASE("ordering the same attack in every tick cancels no swing, and another target does") {
    Trial t = duel();
    t.enemy(2, 0).enemy(-2, 0);
    for (std::uint32_t tick = 1; tick <= 22; ++tick) {
        t.at(tick).give(Order::attack(t.id(0), t.id(1)));
    }
    t.at(23).give(Order::attack(t.id(0), t.id(2))).run_to(30);
    CHECK(t.damage() == "4:u1=100 14:u1=100 26:u2=100");
}

TEST_CASE("an attack with a rate comes exactly so often, whatever its wind-up") {
    const auto [rate, in_100_seconds] =
        GENERATE(table<const char*, std::size_t>({{"2.5", 250}, {"0.67", 67}, {"7", 700}}));
    const std::string wind_up = GENERATE("0s", "10ms", "130ms", "2s");
    const RulesFiles files =
        parse_rules(std::vector<RulesSource>{
                        {"a.yaml", "units: {a: {health: 9, radius: 1, skills: hit, stats: {attack_speed: " +
                                       std::string{rate} +
                                       "}}}\n"
                                       "skills: {hit: {aim: unit, range: 9, tags: attack, rate: "
                                       "caster.attack_speed, wind_up: " +
                                       wind_up + ", actions: {emit: hit}}}"}})
            .or_throw();
    World world{files.rules};
    const UnitId attacker = world.spawn({UnitTypeId{0}, Team{0}, Seat{0}}).or_throw();
    const UnitId target = world.spawn({UnitTypeId{0}, Team{1}}).or_throw();
    world.step(std::array{to_command(Seat{0}, 0, Order::attack(attacker, target))});
    std::size_t hits = 0;
    while (world.tick() < Tick{3100}) {
        world.step({});
        for (const Event& event : world.events()) {
            hits += event.kind == Kind::signal && world.tick() > Tick{100} ? 1U : 0U;
        }
    }
    CAPTURE(rate, wind_up);
    CHECK(hits == in_100_seconds);
}

TEST_CASE("an attack that is an autocast goes at the ordered target and not at the nearest") {
    Trial t{{"{aim: unit, range: 9, autocast: true, cooldown: 5 ticks, actions: {damage: 1}}"}};
    t.enemy(1, 0).enemy(14, 0).give(Order::attack(t.id(0), t.id(2))).run_to(11);
    CHECK(t.damage() == "6:u2=1 11:u2=1");
}

TEST_CASE("an attack is refused for an ally, with no attack, and out of a building's range") {
    Trial t{{}, fighter({}, "  turret: {health: 1, radius: 1, skills: swing}"), {.type = "fighter"}};
    t.ally(1, 0)
        .enemy(9, 0, "turret")
        .give(Order::attack(t.id(0), t.id(1)))
        .give(Order::attack(t.id(1), t.id(2)));
    t.give(Order::attack(t.id(2), t.id(0))).give(Order::attack(t.id(0), no_unit)).run_to(1);
    CHECK(t.refusals() == "1:bad_target 1:no_such_skill 1:out_of_range 1:bad_target");
}

TEST_CASE("an order for a unit beyond water is dropped as unreachable, under its command's key") {
    Trial t = duel(moat);
    const Order order = GENERATE_REF(Order::attack(t.id(0), t.id(1)), Order::follow(t.id(0), t.id(1)),
                                     Order::cast_in_range(t.id(0), 1, t.id(1)));
    t.enemy(12, 0).give(order).run_to(30);
    CHECK(t.refusals() == "2:unreachable");
    CHECK(t.events(Kind::command_dropped).at(0).key.seat == Seat{0});
    CHECK(t.place(0) == "(1 0)");
}

TEST_CASE("a caster walks to the shore if its range reaches over the water") {
    Trial t = duel("walls: {moat: {area: box from=(4 -99) to=(6 99), blocks: walking}}\nmap: {ground: box "
                   "from=(-20 -20) to=(20 20)}");
    t.enemy(7.5, 0).give(Order::cast_in_range(t.id(0), 1, t.id(1))).run_to(9);
    CHECK(t.damage() == "4:u1=7");
}

TEST_CASE("a cast in range walks until it is in range, casts once under its command's key, and stands") {
    Trial t = duel();
    t.enemy(10, 0).give(Order::cast_in_range(t.id(0), 1, t.id(1))).run_to(60);
    CHECK(t.damage() == "7:u1=7");
    CHECK(t.place(0) == "(6 0)");
    CHECK(t.events(Kind::damage).at(0).key.seat == Seat{0});
    t.give(Order::cast_in_range(t.id(0), 1, t.id(1)))
        .at(62)
        .give(Order::cast_in_range(t.id(0), 1, t.id(1)))
        .run_to(62);
    CHECK(t.damage() == "7:u1=7 61:u1=7");
    CHECK(t.refusals() == "62:cooling_down");
}

TEST_CASE("a cast that begins at once leaves an attack order as it is") {
    Trial t = duel();
    t.enemy(2, 0).give(Order::attack(t.id(0), t.id(1))).at(6).cast(0, 1, 1).run_to(14);
    CHECK(t.damage() == "4:u1=100 6:u1=7 14:u1=100");
}

TEST_CASE("an attack-move fights what it meets and then goes on") {
    Trial t = duel({}, "notice: 3");
    // It notices the body at 3, from x = 7, and strikes from x = 8. The tenth swing lands in tick 102.
    t.enemy(10, 0).enemy(10, 9).give(Order::attack_move(t.id(0), xy(20, 0))).run_to(20);
    CHECK(t.view(0).order.value_or(Order{}).target == t.id(1));
    CHECK(t.run_to(113).place(0) == "(19 0)");
    CHECK(t.log(Kind::death) == "102:u1 by u0");
    CHECK(t.run_to(120).health(2) == 1000);
    CHECK_FALSE(t.view(0).order);
}

TEST_CASE("a unit that holds attacks what comes in range, and never follows it") {
    Trial t = duel({}, "notice: 20");
    t.enemy(6, 0).give(Order::hold(t.id(0))).at(10).move(1, 2, 0).at(20).move(1, 9, 0).run_to(60);
    CHECK(t.damage() == "17:u1=100");
    CHECK(t.place(0) == "(0 0)");
}

TEST_CASE("a follower keeps near its leader until that dies") {
    Trial t = duel();
    t.ally(10, 0).give(Order::follow(t.id(0), t.id(1))).run_to(20);
    CHECK(t.place(0) == "(8 0)");
    CHECK(t.move(1, 30, 0).run_to(60).place(0) == "(28 0)");
    CHECK(t.world().remove(t.id(1)));
    CHECK_FALSE(t.run_to(61).view(0).order);
}

TEST_CASE("queued orders are carried out one after another, and an order that is not queued drops them") {
    Trial t = duel();
    const UnitId unit = t.id(0);
    t.enemy(3, 7).move(0, 3, 0).give(Order::move(unit, xy(3, 4)).as_queued());
    t.give(Order::cast(unit, 1, t.id(1)).as_queued())
        .give(Order::move(unit, xy(-9, 4)).as_queued())
        .give(Order::hold(unit).as_queued());
    CHECK(t.run_to(1).world().orders(unit).size() == 5);
    CHECK(t.run_to(7).place(0) == "(3 4)");
    CHECK(t.run_to(9).damage() == "8:u1=7");
    CHECK(t.place(0) == "(1 4)");
    CHECK(t.stop(0).run_to(10).world().orders(unit).empty());
    CHECK(t.refusals().empty());
}

TEST_CASE("a queued order that cannot be obeyed at its turn is dropped then, and the next begins") {
    Trial t = duel();
    t.enemy(30, 0)
        .move(0, 3, 0)
        .give(Order::cast(t.id(0), 1, t.id(1)).as_queued())
        .give(Order::move(t.id(0), {}).as_queued());
    CHECK(t.run_to(6).refusals() == "4:out_of_range");
    CHECK(t.place(0) == "(0 0)");
}

TEST_CASE("a unit takes 32 orders, and the next is dropped") {
    Trial t = duel();
    for (int order = 1; order <= 33; ++order) {
        t.give(Order::move(t.id(0), xy(2 * order, 0)).as_queued());
    }
    CHECK(t.run_to(80).refusals() == "1:queue_full");
    CHECK(t.place(0) == "(64 0)");
}

TEST_CASE("a taunt suspends an attack order, and death ends it") {
    Trial t{{},
            fighter("respawn: 5 ticks", "  bully: {health: 1000, radius: 0.5, skills: [jeer, slay]}",
                    "  jeer: {aim: unit, range: 99, actions: {add_status: taunted}}\n"
                    "  slay: {aim: unit, range: 99, actions: {damage: 5000}}") +
                "statuses: {taunted: {forces: attack, duration: 12 ticks}}",
            {.type = "fighter"}};
    t.enemy(2, 0).enemy(-2, 0, "bully").give(Order::attack(t.id(0), t.id(1))).at(5).cast(2, 0, 0);
    t.at(25).cast(2, 1, 0).run_to(60);
    CHECK(t.damage() == "4:u1=100 14:u2=100 24:u1=100 25:u0=5000");
}

TEST_CASE("rules of version 1 drop the new orders and queues as malformed") {
    Trial t = duel("combat_version: 1");
    t.enemy(2, 0).give(Order::attack(t.id(0), t.id(1))).give(Order::stop(t.id(0)).as_queued());
    t.send(to_command(Seat{0}, 9, Order::stop({}), std::array{t.id(0)}).or_throw());
    CHECK(t.run_to(1).refusals() == "1:malformed 1:malformed 1:malformed");
}

TEST_CASE("a view tells how far a cast has got, the path, and when the dead are back") {
    Trial t{{unaimed("damage: 5000, anchor: caster", "wind_up: 4 ticks * level, channel: 6 ticks")},
            "walls: {post: box from=(2 -2) to=(3 2)}",
            {.type = "revenant", .level = 2}};
    const std::vector<Vec2> path = t.move(0, 9, 1).run_to(1).world().path(t.id(0));
    CHECK((path.size() >= 3 && path.back() == xy(9, 1) && path.front().y > 1_fx));
    const CastView cast = t.at(3).cast(0, 0).run_to(5).view(0).cast.value_or(CastView{});
    CHECK((cast.started_at == Tick{3} && cast.released_at == Tick{11} && cast.ends_at == Tick{17}));
    CHECK(t.run_to(12).view(0).respawns_at == Tick{16});
    CHECK(t.view(0).level == 2);
}

} // namespace lockhit::test
