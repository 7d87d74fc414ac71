#include "lockhit/replay/verify.hpp"
#include "scripted_match.hpp"
#include "support/catch.hpp"

// The match of abilities/rules.yaml, whose comments work out the numbers here.
namespace lockhit::test {
namespace {

const std::string abilities_folder = LOCKHIT_SOURCE_DIR "/tests/golden/abilities";

} // namespace

TEST_CASE("the golden match of abilities gives its reasoned values, and the hashes of its replay") {
    const RulesFiles files = load_rules({abilities_folder + "/rules.yaml"}).or_throw();
    World world = start_world(files.rules, files.scenarios.at(0)).or_throw();
    const std::uint64_t start = world.hash();
    std::map<std::string, std::string> amounts = amounts_until_end(world, files.scenarios.at(0));
    CHECK(amounts["slash"] == "100 100 100 ");
    CHECK(amounts["volley"] == "10 10 ");
    CHECK(amounts["held"] == "10 ");
    CHECK(amounts["chain"] == "1 2 3 ");
    CHECK(amounts["healed"] == "80 ");
    CHECK(amounts["waning"] == "4 1 ");
    CHECK(amounts["rich"] == "45 45 ");
    CHECK((amounts["bolt"] == "0 " && amounts["crash"] == "0 " && amounts["never"].empty()));
    const Verification verdict =
        verify(abilities_folder + ".lhr", make_world, {.pins = {files.rules.hash(), start, world.hash()}});
    CHECK(verdict.message.empty());
    CHECK(verdict.hashes_checked == 150);
}

TEST_CASE("the golden snapshot of abilities under way leads to the end of its replay") {
    const RulesFiles files = load_rules({abilities_folder + "/rules.yaml"}).or_throw();

    World world{files.rules};
    snapshot_in(abilities_folder).restore_into(world).or_throw();
    CHECK(world.tick() == Tick{4});
    CHECK(amounts_until_end(world, files.scenarios.at(0)).at("held") == "10 ");
    CHECK(verify(abilities_folder + ".lhr", make_world).final_hash == world.hash());
}

} // namespace lockhit::test
