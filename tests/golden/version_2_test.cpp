#include "lockhit/replay/verify.hpp"
#include "lockhit/rules/load.hpp"
#include "scripted_match.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <map>

// The fight of version-2/rules.yaml, whose comments work out the numbers here.
namespace lockhit::test {
namespace {

const std::string version_2_folder = LOCKHIT_SOURCE_DIR "/tests/golden/version-2";

/// Plays the scenario to its end, and lists each signal's amounts, to the nearest whole number.
std::map<std::string, std::string> play_out(World& world, const Scenario& scenario) {
    std::map<std::string, std::string> signals;
    while (world.tick() < Tick{scenario.ticks}) {
        world.step(scripted_commands(scenario, world.tick() + 1));
        for (const Event& event : world.events()) {
            if (event.kind == EventKind::signal) {
                signals[std::string{world.rules().name_of(event.signal())}] +=
                    std::to_string(event.amount.round());
            } else if (event.kind == EventKind::formula_failed || event.kind == EventKind::limit_reached) {
                signals[std::string{to_string(event.kind)}] += std::to_string(count(world.tick()));
            }
        }
    }
    return signals;
}

} // namespace

TEST_CASE("the golden game of version 2 gives its reasoned values, and the hashes of its replay") {
    const RulesFiles files = load_rules({version_2_folder + "/rules.yaml"}).or_throw();
    World world = start_world(files.rules, files.scenarios.at(0)).or_throw();
    const std::uint64_t start = world.hash();
    const std::map<std::string, std::string> expected{{"speed", "4910"},
                                                      {"health", "500"},
                                                      {"gap", "11"},
                                                      {"jab", std::string(12, '1')},
                                                      {"dart", std::string(14, '1')},
                                                      {"burn", std::string(8, '1')},
                                                      {"failed", "0"},
                                                      {"formula_failed", "3"},
                                                      {"limit_reached", "80"}};
    CHECK(play_out(world, files.scenarios.at(0)) == expected);
    CHECK(world.units().size() == 9 + 1);
    const Verification verdict =
        verify(version_2_folder + ".lhr", make_world, {.pins = {files.rules.hash(), start, world.hash()}});
    CHECK(verdict.message.empty());
    CHECK(verdict.hashes_checked == 90);
}

TEST_CASE("the golden snapshot of version 2 leads to the end of its replay") {
    const RulesFiles files = load_rules({version_2_folder + "/rules.yaml"}).or_throw();
    World world{files.rules};
    snapshot_in(version_2_folder).restore_into(world).or_throw();
    CHECK(world.tick() == Tick{4});
    CHECK(play_out(world, files.scenarios.at(0)).at("speed") == "4910");
    CHECK(verify(version_2_folder + ".lhr", make_world).final_hash == world.hash());
}

TEST_CASE("the golden binary rules with a game's data are those of their source, and keep that data") {
    std::ifstream file{version_2_folder + "/with-game-data.bin", std::ios::binary};
    const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>{file}, {}};
    const std::vector<std::uint8_t> data{'l', 'o', 'o', 't', 0, 255};
    const Ruleset stored = Ruleset::load(bytes).or_throw();
    CHECK(std::vector(stored.game_data().begin(), stored.game_data().end()) == data);
    const Ruleset source = load_rules({version_2_folder + "/rules.yaml"}).or_throw().rules;
    CHECK(stored.hash() == source.with_game_data(data).or_throw().hash());
}

} // namespace lockhit::test
