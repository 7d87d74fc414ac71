
#include "lockhit/math/literals.hpp"
#include "lockhit/replay/verify.hpp"
#include "lockhit/rules/load.hpp"
#include "support/catch.hpp"

#include <fstream>

// The match of walls/rules.yaml, whose comments work out the numbers here.
namespace lockhit::test {
namespace {

using namespace lockhit::literals;

const std::string walls_folder = LOCKHIT_SOURCE_DIR "/tests/golden/walls";

void play_until(World& world, const Scenario& scenario, std::uint32_t tick) {
    while (world.tick() < Tick{tick}) {
        world.step(scripted_commands(scenario, world.tick() + 1));
    }
}

} // namespace

TEST_CASE("the golden match with walls and crowds gives its reasoned values, and the hashes of its replay") {
    const RulesFiles files = load_rules({walls_folder + "/rules.yaml"}).or_throw();
    const Scenario& scenario = files.scenarios.at(0);
    World world = start_world(files.rules, scenario).or_throw();
    const std::uint64_t start = world.hash();
    const auto unit = [&world](std::uint32_t index) { return world.unit({index, 0}).value(); };
    play_until(world, scenario, 100);
    CHECK(abs(unit(0).body.position.x - 10.5_fx) < 0.001_fx);
    CHECK(abs(unit(1).body.position.x - 9.5_fx) < 0.001_fx);
    CHECK((unit(1).health == 90_amt && unit(2).health == 90_amt));
    play_until(world, scenario, scenario.ticks);
    CHECK(unit(3).body.position == Vec2{-1_fx, 27_fx});
    CHECK(unit(5).body.position == Vec2{-20_fx, -20_fx});
    const Verification verdict =
        verify(walls_folder + ".lhr", make_world, {.pins = {files.rules.hash(), start, world.hash()}});
    CHECK(verdict.message.empty());
    CHECK(verdict.hashes_checked == 600);
}

TEST_CASE("the golden snapshot of a crowd on its way leads to the end of its replay") {
    const RulesFiles files = load_rules({walls_folder + "/rules.yaml"}).or_throw();
    std::ifstream file{walls_folder + "/game.snapshot", std::ios::binary};
    const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>{file}, {}};
    World world{files.rules};
    Snapshot::load(bytes).or_throw().restore_into(world).or_throw();
    CHECK(world.tick() == Tick{125});
    play_until(world, files.scenarios.at(0), 600);
    CHECK(verify(walls_folder + ".lhr", make_world).final_hash == world.hash());
}

} // namespace lockhit::test
