#include "loading.hpp"

#include "lockhit/math/literals.hpp"

namespace lockhit::test {
namespace {

using namespace literals;

RulesFiles with_scenario(std::string_view text, std::string_view name = "s.yaml") {
    return loaded({{"mage.yaml", sample("mage.yaml")}, {name, text}});
}

std::string practice_errors(std::string_view from, std::string_view to) {
    return errors_of(
        {{"mage.yaml", sample("mage.yaml")}, {"s.yaml", with(sample("practice.yaml"), from, to)}});
}

} // namespace

TEST_CASE("a scenario places its units in order, and scripts their orders") {
    const RulesFiles files = with_scenario(sample("practice.yaml"));
    const Scenario& practice = files.scenarios.at(0);
    CHECK(practice.name == "practice");
    CHECK(practice.ticks == 90);
    CHECK_FALSE(practice.bots);
    REQUIRE(practice.units.size() == 4);
    CHECK(practice.units[0].def.seat == Seat{0});
    const PlacedUnit& last = practice.units[3];
    CHECK(last.name == "post[2]");
    CHECK(last.def.type == files.rules.find_unit_type("dummy"));
    CHECK(last.def.team == Team{1});
    CHECK(last.def.seat == no_seat);
    CHECK(last.def.position == Vec2{12_fx, 0_fx});

    REQUIRE(practice.commands.size() == 2);
    CHECK(practice.commands[0].tick == Tick{30});
    CHECK(practice.commands[0].kind == OrderKind::cast);
    CHECK(practice.commands[0].target == 1U);
    CHECK(practice.commands[1].kind == OrderKind::move);
    CHECK(practice.commands[1].point == Vec2{0_fx, 2_fx});
}

TEST_CASE("a scenario's script plays out in the world that it starts") {
    const RulesFiles files = with_scenario(sample("practice.yaml"));
    const Scenario& practice = files.scenarios.at(0);
    Result<World> world = start_world(files.rules, practice);
    REQUIRE(world);
    const auto unit = [&world](std::uint32_t place) { return world->unit({place, 0}).value_or(UnitView{}); };
    const auto play_to = [&](std::uint32_t tick) {
        while (count(world->tick()) < tick) {
            world->step(scripted_commands(practice, world->tick() + 1));
        }
    };
    // Cast in tick 30, it lands 15 ticks later for 70 + 60% of 50, of which 25 armour stops a fifth.
    play_to(44);
    CHECK(unit(1).health == Amount::from_int(1000));
    play_to(45);
    CHECK(unit(1).health == Amount::from_int(920));
    CHECK(unit(2).health == Amount::from_int(920));
    CHECK(unit(3).health == Amount::from_int(1000));
    play_to(practice.ticks);
    CHECK(unit(0).body.position == Vec2{0_fx, 2_fx});
    CHECK_CONTAINS(spawn_units(*world, practice).error().message, "the world already has units");
}

TEST_CASE("a seed that is passed takes the place of the scenario's own") {
    const RulesFiles files = with_scenario(with(sample("practice.yaml"), "duration: 3s", "seed: 7"));
    const auto start_hash = [&files](std::optional<std::uint64_t> seed) {
        Result<World> world = start_world(files.rules, files.scenarios.at(0), seed);
        REQUIRE(world);
        return world->hash();
    };
    CHECK(start_hash(7) == start_hash({}));
    CHECK(start_hash(8) != start_hash({}));
}

TEST_CASE("a scenario with no commands is played by bots for a minute, with no limit of its own on units") {
    const RulesFiles files = with_scenario(R"(scenarios:
  crowd:
    seed: 18446744073709551615
    units: {unit: dummy, count: 3000, spacing: (0 1), patrol: (5 0), heading: 90, level: 2, ready_in: 2s})");
    const Scenario& crowd = files.scenarios.at(0);
    CHECK(crowd.bots);
    CHECK(crowd.seed == UINT64_MAX);
    CHECK(crowd.ticks == 1800);
    CHECK(crowd.capacities.units == 0);
    const UnitDef& last = crowd.units.at(2999).def;
    CHECK(last.patrol == Vec2{5_fx, 2999_fx});
    CHECK(last.heading == Angle{90_deg});
    CHECK(last.level == 2);
    CHECK(last.ready_in_ticks == 60);
}

TEST_CASE("commands are sorted by tick, from tick 1, and a commanded unit gets a free seat") {
    const RulesFiles files =
        with_scenario("scenario,units.unit,units.name,units.seat,commands.time,commands.unit,commands.stop\n"
                      "s,mage,a,,1s,b,TRUE\n"
                      ",mage,b,0,0,a,TRUE\n",
                      "s.csv");
    const Scenario& scenario = files.scenarios.at(0);
    CHECK(scenario.commands.at(0).tick == Tick{1});
    CHECK(scenario.commands[0].unit == 0);
    CHECK(scenario.units.at(0).def.seat == Seat{1});
    CHECK(scenario.ticks == 330);
}

TEST_CASE("a scenario that cannot be played is refused at its place") {
    CHECK(practice_errors("unit: mage", "unit: maeg") ==
          "s.yaml:5:28: scenarios.practice.units.unit: unknown unit \"maeg\" (did you mean \"mage\"?)");
    CHECK(practice_errors("\"post[0]\"", "post") ==
          "s.yaml:8:60: scenarios.practice.commands.target: no unit of this "
          "scenario has the name \"post\" (did you mean \"post[0]\"?)");
    CHECK_CONTAINS(practice_errors("unit: mage", "unit: dummy"), "is not among the skills of \"dummy\"");
    CHECK_CONTAINS(practice_errors(", target: \"post[0]\"", ""), "a point or a target is required");
    CHECK_CONTAINS(practice_errors("move: (0 2)", "move: (0 2), stop: true"),
                   "a command needs exactly one of");
    CHECK_CONTAINS(practice_errors("time: 2s", "time: 4s"),
                   "9:16: scenarios.practice.commands.time: is after the end");
    CHECK_CONTAINS(practice_errors("(2 0)", "(9000 0)"), "units.spacing: ");
    CHECK_CONTAINS(practice_errors(", spacing: (2 0)", ""), "spacing: is required for a count");
    CHECK_CONTAINS(practice_errors("name: hero", "name: 'post[1]'"), "already called \"post[1]\"");
    CHECK_CONTAINS(practice_errors("duration: 3s", "max_units: 3"), "less than the 4 units");
    CHECK_CONTAINS(practice_errors("count: 3", "count: 1000000"), "at most 1000000 units in all");
    CHECK_CONTAINS(practice_errors("team: 1", "team: 256"), "from 0 to 255");
}

} // namespace lockhit::test
