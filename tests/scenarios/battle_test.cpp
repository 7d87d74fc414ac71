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

TEST_CASE("battle has as many units as asked for, from two up") {
    for (const std::uint32_t units : {2U, 3U, 17U, 1025U}) {
        CHECK(test::BotMatch{{.source = "battle", .units = units}}.world.units().size() == units);
    }
    CHECK_CONTAINS(scenarios::load_setup({.source = "battle", .units = 1}).error().message, "from 2 to");
    CHECK_CONTAINS(scenarios::load_setup({.source = "arena", .units = 10}).error().message, "is for battle");
}
