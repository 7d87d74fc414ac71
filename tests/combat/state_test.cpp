#include "combat/trial.hpp"

#include "lockhit/state/dump.hpp"

#include <algorithm>

namespace lockhit::test {
namespace {

const char* const lasting_things = R"(statuses: {s: {duration: 3 ticks}}
carriers: {c: {motion: still, lifetime: 3 ticks, area: circle radius=9, on_hit: {damage: 1}}})";

/// Three enemies stand near, and slot 0 is cast in tick 1.
Trial crowded(const std::string& actions, const Capacities& capacities) {
    Trial t{{unaimed(actions)}, lasting_things, {.def = {.capacities = capacities}}};
    t.enemy(1, 0).enemy(2, 0).enemy(3, 0).cast(0, 0);
    return t;
}

} // namespace

TEST_CASE("a full pool of units refuses a spawn and summons nothing") {
    Trial t = crowded("repeat: 3, spawn: dummy", {.units = 5});
    CHECK(t.run_to(1).log(Kind::limit_reached) == "1:units=2");
    CHECK(t.world().units().size() == 5);
    CHECK(t.world().spawn({t.view(0).type}).error().code == ErrorCode::full);
}

TEST_CASE("a full pool of casts drops orders until all that a cast led to is over") {
    Trial t = crowded("add_status: s", {.casts = 1});
    t.at(3).cast(0, 0).at(5).cast(0, 0).run_to(5);
    CHECK(t.refusals() == "3:world_full");
    CHECK(t.log(Kind::limit_reached) == "3:casts=1");
    CHECK(t.log(Kind::status_added) == "1:u0=s 5:u0=s");
}

TEST_CASE("a trigger does not fire while the pool of casts is full") {
    Trial t{{unaimed("add_status: s"), at_unit("damage: 1")},
            "statuses: {s: {on_hit_landed: {damage: 5}}}",
            {.def = {.capacities = {.casts = 2}}}};
    CHECK(t.enemy(2, 0).cast(0, 0).at(2).cast(0, 1, 1).run_to(2).damage() == "2:u1=1");
    CHECK(t.log(Kind::limit_reached) == "2:casts=1");
}

TEST_CASE("a full pool turns the rest away and counts them, and has room again afterwards") {
    struct Pool {
        std::string name;
        Capacities capacities;
        const char* effect;
        Kind sign;
    };
    for (const Pool& pool : {Pool{"carriers", {.carriers = 2}, "start_carrier: c", Kind::carrier_started},
                             Pool{"statuses", {.statuses = 2}, "add_status: s", Kind::status_added},
                             Pool{"displacements", {.displacements = 2}, "push: 1", Kind::displaced},
                             Pool{"memories", {.memories = 2}, "once_per: cast, damage: 1", Kind::damage}}) {
        CAPTURE(pool.name);
        Trial t = crowded(std::string{"area: circle radius=9, "} + pool.effect, pool.capacities);
        t.at(9).cast(0, 0).run_to(9);
        CHECK(t.log(Kind::limit_reached) == "1:" + pool.name + "=1 9:" + pool.name + "=1");
        CHECK(t.events(pool.sign).size() == 4);
    }
}

TEST_CASE("a full pool of delayed actions drops the action") {
    Trial t = crowded("{anchor: caster, delay: 1 ticks, damage: 1}, {anchor: caster, delay: 2 ticks, damage: "
                      "2}, {anchor: caster, damage: 3}",
                      {.delayed_actions = 1});
    CHECK(t.run_to(4).damage() == "1:u0=3 2:u0=1");
    CHECK(t.log(Kind::limit_reached) == "1:delayed_actions=1");
}

TEST_CASE("past the most hits in a tick, no more effects are gathered") {
    // The action counts as one, and each unit and each effect as another.
    Trial t = crowded("area: circle radius=9, damage: 1", {.hits = 5});
    CHECK(t.run_to(2).damage() == "1:u1=1 1:u2=1");
    CHECK(t.log(Kind::limit_reached) == "1:hits=1");
}

TEST_CASE("past the most events in a tick, things still happen") {
    // There would be a start, a release, three hits and three blows.
    Trial t = crowded("area: circle radius=9, damage: 1", {.events = 3});
    CHECK(t.run_to(2).log(Kind::limit_reached) == "1:events=5");
    CHECK(t.health(3) == 999);
}

TEST_CASE("a spawn with a bad type, level or position is refused") {
    Trial t{{unaimed("heal: 1")}};
    const UnitTypeId type = t.view(0).type;
    CHECK_FALSE(t.world().spawn({}));
    CHECK_FALSE(t.world().spawn({.type = type, .level = 0}));
    CHECK_FALSE(t.world().spawn({.type = type, .level = 256}));
    CHECK_FALSE(t.world().spawn({.type = type, .position = xy(16001, 0)}));
    CHECK_FALSE(t.world().spawn({.type = type, .patrol = xy(0, -16001)}));
    CHECK(t.world().units().size() == 1);
}

TEST_CASE("a seat that joins or leaves is an event") {
    Trial t{{unaimed("heal: 1")}};
    t.send({CommandKind::seat_joined, Seat{3}, 0}).at(2).send({CommandKind::seat_left, Seat{3}, 1}).run_to(2);
    CHECK(t.events(Kind::seat_joined).at(0).key.seat == Seat{3});
    CHECK(t.events(Kind::seat_left).at(0).key.seat == Seat{3});
}

TEST_CASE("a command moved to a later tick keeps the keys of all its events") {
    for (const auto& [file, skill] :
         std::vector<std::pair<const char*, const char*>>{{"targeted-stun", "hammer_blow"},
                                                          {"ground-zone", "wildfire"},
                                                          {"chain-lightning", "chain_lightning"},
                                                          {"ricochet", "ricochet"},
                                                          {"stacking-poison", "venom_dart"},
                                                          {"orbiting-blades", "blade_dance"},
                                                          {"hook", "grapple"},
                                                          {"armed-trap", "snare"},
                                                          {"execute", "coup_de_grace"}}) {
        CAPTURE(skill);
        std::vector<std::vector<EventKey>> keys;
        for (const std::uint32_t tick : {1U, 8U}) {
            Trial t{{skill}, cookbook(file) + "units: {rat: {health: 50, radius: 0.5}}"};
            t.enemy(3, 0, "rat").enemy(3, 2).enemy(0, 3).at(tick);
            keys.push_back(
                t.send(to_command(Seat{0}, 41, Order::cast(t.id(0), 0, t.id(1)))).run_to(tick + 130).keys());
        }
        CHECK(keys[0].size() > 3);
        CHECK(keys[0] == keys[1]);
        CHECK(std::all_of(keys[0].begin(), keys[0].end(),
                          [](const EventKey& key) { return key.seat == Seat{0} && key.number == 41; }));
    }
}

TEST_CASE("like statuses from two commands give their events different keys") {
    Trial t{{at_unit("shield: {amount: 5, status: s}"), at_unit("damage: 50")},
            "statuses: {s: {reapply: separate, max_stacks: 2, on_before_damage: {emit: s}}}"};
    t.enemy(2, 0).cast(0, 0, 1).cast(0, 0, 1).at(2).cast(0, 1, 1).run_to(2);
    for (const Kind kind : {Kind::absorbed, Kind::signal}) {
        CHECK_FALSE(t.events(kind).at(0).key == t.events(kind).at(1).key);
    }
}

TEST_CASE("the state says which stat was captured by its place among those captured, in the order of names") {
    Trial t{{unaimed("delay: 1s, heal: at_cast(caster.speed) + at_cast(caster.armour)")}};
    std::string captured;
    dump(Snapshot{t.cast(0, 0).run_to(1).world()}, [&captured](const Field& field) {
        if (field.path.starts_with("memory[") &&
            (field.path.ends_with(".subject") || field.path.ends_with(".value"))) {
            captured += field.value + ' ';
        }
    });
    // An armour of 100 and a speed of 30, in steps.
    CHECK(captured == "0 6553600 1 1966080 ");
}

TEST_CASE("an area tells friend from foe for every team, with a group in the index or not") {
    for (const int own : {0, 3, 4, 200}) {
        CAPTURE(own);
        Trial t{{unaimed("area: circle radius=5, damage: 1")}};
        const auto add = [&t](const char* type, int team) {
            t.add({t.world().rules().find_unit_type(type), static_cast<Team>(team), Seat{0}, xy(40, 0)});
        };
        add("hero", own);
        for (const int team : {0, 1, 3, 4, 5, 200}) {
            add("dummy", team);
        }
        const std::vector<Event> hits = t.cast(1, 0).run_to(1).events(Kind::hit);
        CHECK(hits.size() == 5);
        for (const Event& hit : hits) {
            CHECK(t.world().unit(hit.target)->team != static_cast<Team>(own));
        }
    }
}

TEST_CASE("the reference has every key and keyword of the schema") {
    const std::string schema = project_file("core/internal/combat/ruleset/schema.hpp");
    const std::string reference = project_file("docs/rules-reference.md");
    int found = 0;
    for (std::size_t open = schema.find('"', schema.find("namespace")); open != std::string::npos; ++found) {
        const std::size_t close = schema.find('"', open + 1);
        const std::string key = schema.substr(open + 1, close - open - 1);
        CAPTURE(key);
        CHECK(reference.find('`' + key + '`') != std::string::npos);
        open = schema.find('"', close + 1);
    }
    CHECK(found > 150);
}

} // namespace lockhit::test
