#include "allocations.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/geometry/spatial_index.hpp"
#include "lockhit/geometry/sweep.hpp"
#include "lockhit/math/literals.hpp"
#include "lockhit/rules/load.hpp"
#include "lockhit/state/snapshot.hpp"
#include "match.hpp"

using namespace lockhit;
using namespace lockhit::literals;
using test::allocations_in;

namespace {

/// The commands of the match's next ticks, which it plays.
std::vector<std::vector<Command>> played(test::BotMatch& match, std::size_t ticks) {
    std::vector<std::vector<Command>> script;
    while (script.size() < ticks) {
        const std::span<const Command> commands = match.step();
        script.emplace_back(commands.begin(), commands.end());
    }
    return script;
}

} // namespace

TEST_CASE("an allocation inside the library is counted") {
    const test::BotMatch match{{.source = "battle", .units = 2}};
    CHECK(allocations_in([&] { static_cast<void>(match.world.units()); }) > 0);
}

TEST_CASE("ticks that are no busier than earlier ones allocate nothing, nor do their hashes and events") {
    for (const scenarios::Choice& choice :
         {scenarios::Choice{.source = "arena"}, scenarios::Choice{.source = "moba"},
          scenarios::Choice{.source = "battle", .units = 300}}) {
        CAPTURE(choice.source);
        test::BotMatch match{choice};
        World& world = match.world;
        const Snapshot start{world};
        const std::vector<std::vector<Command>> script = played(match, choice.source == "moba" ? 1500 : 600);
        const std::uint64_t last_hash = world.hash();
        std::uint64_t hash = 0;
        std::size_t events = 0;
        const auto play_again = [&] {
            for (const std::vector<Command>& commands : script) {
                world.step(commands);
                hash = world.hash();
                events += world.events().size();
            }
        };
        REQUIRE(start.restore_into(world));
        play_again();
        REQUIRE(start.restore_into(world));
        CHECK(allocations_in(play_again) == 0);
        CHECK(hash == last_hash);
        CHECK(events > 1'000);
    }
}

TEST_CASE("routes, crowds and raised walls allocate nothing in ticks that are no busier than earlier ones") {
    const RulesFiles files =
        test::required(load_rules({LOCKHIT_SOURCE_DIR "/tests/golden/walls/rules.yaml"}));
    const Scenario& scenario = files.scenarios.at(0);
    World world = test::required(start_world(files.rules, scenario));
    const Snapshot start{world};
    std::vector<std::vector<Command>> script;
    for (std::uint32_t tick = 1; tick <= scenario.ticks; ++tick) {
        const auto commands = scripted_commands(scenario, Tick{tick});
        script.emplace_back(commands.begin(), commands.end());
    }
    const auto play = [&] {
        for (const std::vector<Command>& commands : script) {
            world.step(commands);
        }
    };
    for (int round = 0; round < 2; ++round) {
        play();
        REQUIRE(start.restore_into(world));
    }
    CHECK(allocations_in(play) == 0);
}

TEST_CASE("areas that grow allocate nothing, whatever their parts and in whatever order they are tested") {
    const RulesFiles files = test::required(parse_rules(std::vector<RulesSource>{{"growing.yaml", R"(
skills:
  bloom:
    actions:
      - start_carrier: thorn
      - start_carrier: petals
      - {area: polygon points=(0 0)(1 0)(1 1)(0 1), end_area: polygon points=(0 0)(9 0)(9 9)(0 9), repeat: 5, interval: 2 ticks, damage: 1}
carriers:
  thorn:
    {motion: still, lifetime: 10 ticks, area: polygon points=(0 0)(1 0)(0 1), end_area: polygon points=(0 0)(9 0)(0 9), on_hit: {damage: 10}}
  petals:
    motion: still
    lifetime: 10 ticks
    area: circle radius=0 + polygon points=(0 0)(1 0)(1 1)(0 1) + ring inner=0 radius=0
    end_area: circle radius=1 + polygon points=(0 0)(9 0)(9 9)(0 9) + ring inner=1 radius=2
    on_hit: {damage: 100}
units:
  druid: {health: 1000, radius: 0.1, skills: bloom}
scenarios:
  trial:
    units: [{unit: druid, seat: 0}, {unit: druid, team: 1, at: (4 4)}]
)"}}));
    World world = test::required(start_world(files.rules, files.scenarios[0]));
    const std::array cast{to_command(Seat{0}, 0, Order::cast({0, 0}, 0))};
    const auto bloom = [&] {
        world.step(cast);
        for (int tick = 0; tick < 15; ++tick) {
            world.step({});
        }
    };
    bloom();
    CHECK(allocations_in(bloom) == 0);
    // The square's sides are 1, 3, 5, 7 and 9, so three repeats reach the point. Each carrier hits it once.
    CHECK(world.unit({1, 0})->health == 1000_amt - 113_amt * 2);
}

TEST_CASE("a rollback to a state no larger than an earlier one allocates nothing") {
    test::BotMatch confirmed{{.source = "arena"}};
    played(confirmed, 300);
    World predicted{confirmed.setup.rules};
    const Snapshot fallback{confirmed.world};
    Snapshot snapshot{confirmed.world};
    const Snapshot start{confirmed.world};
    const std::vector<std::vector<Command>> script = played(confirmed, 60);
    bool restored = true;
    const auto roll_back_each_tick = [&] {
        restored = restored && start.restore_into(confirmed.world);
        for (const std::vector<Command>& commands : script) {
            confirmed.world.step(commands);
            snapshot.capture(confirmed.world);
            restored = restored && snapshot.restore_into(predicted, fallback) &&
                       snapshot.restore_into(predicted) && snapshot.tick() == predicted.tick() &&
                       snapshot.hash() == predicted.hash();
        }
    };
    roll_back_each_tick();
    CHECK(allocations_in(roll_back_each_tick) == 0);
    CHECK(restored);
}

TEST_CASE("a hit test allocates nothing, and nor does an index that has been as full before") {
    std::vector<Shape> shapes;
    for (const char* text :
         {"circle radius=5", "ring inner=2 radius=5", "sector radius=9 angle=60", "rect length=9 width=4",
          "capsule length=9 radius=1", "triangle points=(0 0)(9 0)(0 9)",
          "polygon points=(0 0)(6 0)(6 2)(2 2) + circle radius=20 at=(3 0)"}) {
        shapes.push_back(test::required(parse_shape(text)));
    }
    Rng rng{1};
    std::vector<IndexEntry> entries;
    std::vector<Fixed> x;
    std::vector<Fixed> y;
    while (entries.size() < 500) {
        x.push_back(rng.between(-20_fx, 20_fx));
        y.push_back(rng.between(-20_fx, 20_fx));
        entries.push_back({entries.size(), {{x.back(), y.back()}, 1_fx}, {0.1_fx, 0_fx}});
    }
    const std::vector<Fixed> radius(entries.size(), 1_fx);
    std::vector<std::uint32_t> rows(entries.size());
    const Pose pose = Pose::facing({1_fx, 2_fx}, 30_deg);

    std::size_t single = 0;
    std::size_t batched = 0;
    std::size_t swept = 0;
    CHECK(allocations_in([&] {
              for (const Shape& shape : shapes) {
                  for (const IndexEntry& entry : entries) {
                      single += hits(shape, pose, entry.body) ? 1U : 0U;
                      swept += first_contact(shape, pose, {{}, entry.body.position, 1_fx}) ? 1U : 0U;
                  }
                  batched += find_hits(shape, pose, {x, y, radius}, rows);
              }
          }) == 0);
    CHECK(batched == single);
    CHECK(swept > single);

    SpatialIndex index;
    std::vector<std::uint64_t> ids;
    std::vector<Neighbour> neighbours;
    std::vector<Contact> contacts;
    std::size_t indexed = 0;
    const auto search = [&] {
        indexed = 0;
        static_cast<void>(index.rebuild(entries));
        for (const Shape& shape : shapes) {
            index.find_hits(shape, pose, ids);
            indexed += ids.size();
        }
        index.find_nearest({}, 9_amt, 5, neighbours);
        index.find_contacts({{}, {9_fx, 0_fx}, 1_fx}, contacts);
    };
    search();
    CHECK(allocations_in(search) == 0);
    CHECK(indexed == single);
}
