#include "lockhit/math/literals.hpp"
#include "lockhit/rules/load.hpp"
#include "match.hpp"

using namespace lockhit;
using namespace lockhit::literals;

namespace {

/// A swing that hits unit 1, just misses unit 2 and is nowhere near unit 3.
World swing_world() {
    const std::array files{RulesSource{"swing.yaml", R"(
skills:
  swing: {aim: direction, actions: {area: sector radius=4 angle=60, effects: {if: chance(100%), damage: 5}}}
units:
  fighter: {health: 10, radius: 0.5, skills: swing}
)"}};
    World world{test::required(parse_rules(files)).rules};
    REQUIRE(world.spawn({UnitTypeId{0}, Team{0}, Seat{2}, {10_fx, 3_fx}}));
    for (const Fixed y : {7_fx, 8_fx, 30_fx}) {
        REQUIRE(world.spawn({UnitTypeId{0}, Team{1}, no_seat, {10_fx, y}}));
    }
    return world;
}

const std::array swing_north{to_command(Seat{2}, 9, Order::cast({0, 0}, 0, Vec2{10_fx, 20_fx}))};

} // namespace

TEST_CASE("a traced tick notes each phase, hit test and draw, with its cause") {
    World world = swing_world();
    Trace trace;
    world.step(swing_north, trace);

    const std::string cause = R"("swing", cast by unit[0] at tick 1 (command 9 of seat 2))";
    const std::string shape = R"("sector radius=4 angle=60" --at 10,3 --heading 90)";
    const auto first_test = std::find_if(
        trace.begin(), trace.end(), [](const TraceStep& step) { return step.kind == StepKind::hit_test; });
    REQUIRE(trace.end() - first_test > 4);
    CHECK(first_test[-1].subject == "move_units");
    CHECK(first_test[0] ==
          TraceStep{StepKind::hit_test, cause, "unit[1]", shape + " --target 10,7 --body 0.5", "hit"});
    CHECK(first_test[1] ==
          TraceStep{StepKind::hit_test, cause, "unit[2]", shape + " --target 10,8 --body 0.5", "miss"});
    CHECK(first_test[2] == TraceStep{StepKind::rng_draw, cause, "chance", "target unit[1]", "true"});
    CHECK(first_test[3].subject == "advance_casts");
    CHECK(trace.back() ==
          TraceStep{.kind = StepKind::phase, .subject = "end_tick", .result = hash_text(world.hash())});

    const std::size_t steps = trace.size();
    world.step({});
    CHECK(trace.size() == steps);
}

TEST_CASE("area tests are kept only when asked for, and only for the last tick") {
    World world = swing_world();
    world.step(swing_north);
    CHECK(world.area_tests().empty());

    world.keep_area_tests(true);
    world.step(swing_north);
    REQUIRE(world.area_tests().size() == 1);
    const AreaTest& test = world.area_tests()[0];
    CHECK(test.shape == Shape{Sector{4_fx, 60_deg}});
    CHECK(test.hit == std::vector<UnitId>{{1, 0}});
    CHECK(test.missed == std::vector<UnitId>{{2, 0}});
    world.step({});
    CHECK(world.area_tests().empty());
}
