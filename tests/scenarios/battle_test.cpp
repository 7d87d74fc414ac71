#include "lockhit/state/drill.hpp"
#include "match.hpp"

using namespace lockhit;

TEST_CASE("battle makes an area query in each tick for every ten units, and stays busy") {
    test::BotMatch match{{.source = "battle", .units = 1000}};
    REQUIRE(match.world.units().size() == 1000);
    match.hashes_of(300);

    int swings = 0;
    int hits = 0;
    int deaths = 0;
    for (int tick = 0; tick < 300; ++tick) {
        match.step();
        for (const Event& event : match.world.events()) {
            swings += event.kind == EventKind::cast_released ? 1 : 0;
            hits += event.kind == EventKind::hit ? 1 : 0;
            deaths += event.kind == EventKind::death ? 1 : 0;
        }
    }
    // 100 in each tick, less those of the few who are waiting to respawn.
    CHECK(swings <= 100 * 301);
    CHECK(swings >= 85 * 300);
    CHECK(hits > swings / 2);
    CHECK(deaths > 300);
}

TEST_CASE("battle has at most 256 bytes of state for each unit in every tick, events included") {
    constexpr std::uint32_t units = 1000;
    test::BotMatch match{{.source = "battle", .units = units}};
    std::size_t most = 0;
    for (int tick = 0; tick < 150; ++tick) {
        match.step();
        most = std::max(most, Snapshot{match.world}.size_in_bytes());
    }
    CHECK(most <= 256 * units);
}

TEST_CASE("a place outside the world is refused in whichever unit's row it is") {
    test::BotMatch match{{.source = "battle", .units = 23}};
    const Snapshot sound{match.world};
    for (int row = 0; row < 23; ++row) {
        const std::string unit = "unit[" + std::to_string(row) + "].";
        for (const std::string field : {"goal", "home", "patrol"}) {
            const Snapshot strayed = test::required(with_field_changed(
                sound, unit + field + (row % 2 == 0 ? "_x" : "_y"), row % 3 == 0 ? "16100" : "-16100"));
            CHECK_CONTAINS(strayed.restore_into(match.world).error().message, unit + field);
        }
    }
}

TEST_CASE("with everyone on one spot, a tick stops at the game's limit of hits, and says so") {
    scenarios::Setup setup = test::required(scenarios::load_setup({.source = "battle", .units = 2000}));
    for (PlacedUnit& unit : setup.scenario.units) {
        unit.def.position = {};
    }
    setup.scenario.capacities.hits = 64 * 2000;
    World world = test::required(start_world(setup.rules, setup.scenario));
    world.step({});
    // 200 swings reach 1,000 enemies each. Each hit and its damage count as one.
    const std::span<const Event> events = world.events();
    const auto hits = std::count_if(events.begin(), events.end(),
                                    [](const Event& event) { return event.kind == EventKind::hit; });
    CHECK(hits <= 64 * 2000 / 2);
    CHECK(hits > 63 * 2000 / 2);
    CHECK(std::any_of(events.begin(), events.end(), [](const Event& event) {
        return event.kind == EventKind::limit_reached && event.limit() == Limit::hits;
    }));
}

TEST_CASE("battle has as many units as asked for, from two up") {
    for (const std::uint32_t units : {2U, 3U, 17U, 1025U}) {
        CHECK(test::BotMatch{{.source = "battle", .units = units}}.world.units().size() == units);
    }
    CHECK_CONTAINS(scenarios::load_setup({.source = "battle", .units = 1}).error().message, "from 2 to");
    CHECK_CONTAINS(scenarios::load_setup({.source = "arena", .units = 10}).error().message, "is for battle");
}
