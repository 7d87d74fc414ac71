#include "lockhit/combat/world.hpp"
#include "lockhit/math/literals.hpp"
#include "lockhit/replay/verify.hpp"
#include "lockhit/rules/load.hpp"
#include "lockhit/state/drill.hpp"
#include "lockhit/state/dump.hpp"
#include "support/catch.hpp"

#include <fstream>
#include <iterator>
#include <map>

// This program's combat has a trial feature, under the next `combat_version`. See CMakeLists.txt.
namespace lockhit::test {
namespace {

using namespace lockhit::literals;

std::string golden(const std::string& name) {
    return LOCKHIT_SOURCE_DIR "/tests/golden/" + name;
}

Result<RulesFiles> trial_rules(const std::string& effect, const std::string& more = {}) {
    const std::string text =
        more + "units: {hero: {health: 100, resource: 100, radius: 1, skills: [wait, act]}}\n" +
        "skills:\n  wait: {actions: {delay: 3 ticks, heal: 1}}\n  act: {actions: {" + effect + "}}\n";
    return parse_rules(std::vector<RulesSource>{{"trial.yaml", text}});
}

World hero_with(const std::string& effect, const std::string& more = {}) {
    const Ruleset rules = trial_rules(effect, more).or_throw().rules;
    World world{rules};
    REQUIRE(world.spawn({rules.find_unit_type("hero"), Team{0}, Seat{0}}));
    return world;
}

void cast(World& world, std::uint8_t slot) {
    world.step(std::vector{to_command(Seat{0}, count(world.tick()), Order::cast({0, 0}, slot))});
}

std::map<std::string, std::string> fields_of(const Snapshot& state) {
    std::map<std::string, std::string> fields;
    dump(state, [&fields](const Field& field) { fields[field.path] = field.value; });
    return fields;
}

Snapshot stored_snapshot() {
    std::ifstream file{golden("server.snapshot"), std::ios::binary};
    return Snapshot::load(std::vector<std::uint8_t>{std::istreambuf_iterator<char>{file}, {}}).or_throw();
}

} // namespace

TEST_CASE("an effect of one file and one line is read, checked, stored and run") {
    World world = hero_with("set_resource: 30|40");
    cast(world, 1);
    CHECK(world.unit({0, 0})->resource == 30_amt);
    CHECK(Ruleset::load(world.rules().bytes())->hash() == world.rules().hash());
    CHECK_CONTAINS(trial_rules("set_resource: -1").error().message, "cannot be negative");
}

TEST_CASE("a world without the feature lacks its columns, and a stored replay keeps every hash") {
    CHECK(fields_of(Snapshot{hero_with("heal: 1", "combat_version: 1\n")}).count("unit[0].morale") == 0);
    const Verification report = verify(golden("server.lhr"), make_world);
    CHECK(report.status == ReplayStatus::ok);
    CHECK(report.final_hash == stored_snapshot().hash());
    CHECK_CONTAINS(trial_rules("brand: 9", "combat_version: 1\n").error().message, "needs combat_version");
}

TEST_CASE("a new column starts at its default, and is hashed, saved and checked") {
    World world = hero_with("brand: 9");
    CHECK(fields_of(Snapshot{world}).at("unit[0].morale") == "50");
    const Snapshot start{world};
    REQUIRE(with_field_changed(start, "unit[0].morale", "50")->restore_into(world));
    CHECK(fields_of(Snapshot{world}).at("unit[0].morale") == "100");
    CHECK(world.hash() != start.hash());
    CHECK_CONTAINS(with_field_changed(start, "unit[0].morale", "51")->restore_into(world).error().message,
                   "unit[0].morale is out of range");
}

TEST_CASE("a new table keeps the cast that it refers to, and follows it as rows move up") {
    World world = hero_with("brand: 9");
    cast(world, 0);
    cast(world, 1);
    CHECK(fields_of(Snapshot{world}).at("brand[0].cast_row") == "1");
    world.step({});
    world.step({});
    const Snapshot later{world};
    CHECK(fields_of(later).at("brand[0].cast_row") == "0");
    CHECK(fields_of(later).at("cast[0].slot") == "1");
    CHECK(fields_of(later).at("unit[0].morale") == "9");
    CHECK_CONTAINS(with_field_changed(later, "brand[0].cast_row", "1")->restore_into(world).error().message,
                   "brand[0].cast_row is out of range");
}

TEST_CASE("a snapshot from before the feature restores under the same rules files, with the defaults") {
    const Snapshot stored = stored_snapshot();
    World world{load_rules({golden("rules")}).or_throw().rules};
    REQUIRE(world.rules_hash() != stored.rules_hash());
    CHECK(stored.fits(world));
    REQUIRE(stored.restore_into(world));

    std::map<std::string, std::string> restored = fields_of(Snapshot{world});
    for (const auto& [path, value] : fields_of(stored)) {
        CHECK((restored.at(path) == value || path.starts_with("max_")));
        if (path.starts_with("unit[") && path.ends_with("].life")) {
            CHECK(restored.at(path.substr(0, path.size() - 4) + "morale") == "50");
        }
    }
    CHECK(restored.count("brand[0].unit") == 0);
    world.step({});
    CHECK(world.tick() == stored.tick() + 1);
}

TEST_CASE("a snapshot of other rules, or of a later version, is refused") {
    World earlier = hero_with("heal: 1", "combat_version: 1\n");
    World later = hero_with("heal: 1");
    World other = hero_with("heal: 2");
    CHECK(Snapshot{later}.restore_into(earlier).error().code == ErrorCode::unsupported);
    CHECK(Snapshot{earlier}.restore_into(other).error().code == ErrorCode::unsupported);
    CHECK(Snapshot{earlier}.restore_into(later));
}

} // namespace lockhit::test
