#include "lockhit/replay/verify.hpp"
#include "scripted_match.hpp"
#include "support/catch.hpp"

// The match of orders/rules.yaml, whose comments work out the numbers here.
namespace lockhit::test {

TEST_CASE(
    "the golden match of orders gives its reasoned values and its replay's hashes, from its snapshot too") {
    const std::string folder = LOCKHIT_SOURCE_DIR "/tests/golden/orders";
    const RulesFiles files = load_rules({folder + "/rules.yaml"}).or_throw();
    World world = start_world(files.rules, files.scenarios.at(0)).or_throw();
    const std::uint64_t start = world.hash();
    if (GENERATE(false, true)) {
        snapshot_in(folder).restore_into(world).or_throw();
        CHECK(world.tick() == Tick{4});
    }
    std::map<std::string, std::string> amounts = amounts_until_end(world, files.scenarios.at(0));
    CHECK(amounts["swing"] == "100 100 100 ");
    CHECK(amounts["bolt"] == "9 ");
    CHECK(amounts["gave_up"] == "991 ");
    CHECK(amounts["drank"] == "390 ");
    CHECK(world.match_end().value_or(MatchEnd{}).winner == Team{1});
    const Verification verdict =
        verify(folder + ".lhr", make_world, {.pins = {files.rules.hash(), start, world.hash()}});
    CHECK(verdict.message.empty());
    CHECK(verdict.hashes_checked == 150);
}

TEST_CASE("the golden minute of moba verifies") {
    const Verification verdict = verify(LOCKHIT_SOURCE_DIR "/tests/golden/moba.lhr", make_world);
    CHECK(verdict.message.empty());
    CHECK(verdict.hashes_checked == 1800);
}

} // namespace lockhit::test
