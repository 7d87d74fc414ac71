#include "lockhit/replay/verify.hpp"
#include "scripted_match.hpp"
#include "support/catch.hpp"

// The match of kits/rules.yaml, whose comments work out the numbers here.
namespace lockhit::test {

TEST_CASE("the golden match of kits gives its reasoned values, from its start and from its snapshot") {
    const std::string folder = LOCKHIT_SOURCE_DIR "/tests/golden/kits";
    const RulesFiles files = load_rules({folder + "/rules.yaml"}).or_throw();
    World world = start_world(files.rules, files.scenarios.at(0)).or_throw();
    std::map<std::string, std::string> amounts = amounts_until_end(world, files.scenarios.at(0));
    // One of the jabs is at the king.
    CHECK(amounts["jab"] == "10 10 10 10 ");
    CHECK((amounts["fan"] == "5 60 " && amounts["picked"] == "210 " && amounts["drain"] == "1 1 1 "));
    CHECK((amounts["void"] == "52 " && amounts["taunts"] == "0 1 0 " && amounts["takedown"] == "0 0 0 "));
    CHECK((amounts["lanced"] == "23 " && amounts["torn"] == "10 "));
    CHECK(world.match_end().value_or(MatchEnd{}).tick == Tick{51});

    World resumed{files.rules};
    snapshot_in(folder).restore_into(resumed).or_throw();
    CHECK(amounts_until_end(resumed, files.scenarios.at(0)).at("takedown") == "0 0 0 ");
    CHECK(resumed.hash() == world.hash());
    const Verification verdict = verify(folder + ".lhr", make_world);
    CHECK((verdict.message.empty() && verdict.final_hash == world.hash()));
}

} // namespace lockhit::test
