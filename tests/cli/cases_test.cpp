#include "cli/verdicts.hpp"

// The fights in tests/combat/cases/, each of which says what is right.
using namespace lockhit::test;

namespace {

std::string case_file(const std::string& name) {
    return LOCKHIT_SOURCE_DIR "/tests/combat/cases/" + name + ".yaml";
}

/// The value of one key for each event of a kind, and a space after each.
std::string values_in(const std::string& name, const char* kind, const char* key) {
    std::string text;
    for (const nlohmann::json& event :
         objects_in(run_lockhit("run --json --events " + case_file(name)).out)) {
        if (event.value("event", "") == kind) {
            text += event.at(key).get<std::string>() + ' ';
        }
    }
    return text;
}

/// 150 by 150 hits, which under version 1 are more than a tick's events. The team of the bags is wiped out.
constexpr const char* crowd = R"(
skills: {zap: {autocast: true, cooldown: 9s, actions: {area: circle radius=50, damage: 10}}}
units: {mage: {health: 100, radius: 0.5, skills: zap}, bag: {health: 1, radius: 0.5}}
scenarios: {a: {duration: 5 ticks, max_units: 300, units: [{unit: mage, count: 150, spacing: (0.1 0)}, {unit: bag, team: 1, count: 150, spacing: (0.1 0)}]}}
)";

} // namespace

TEST_CASE("two equal armies that burn each other draw", "[long]") {
    const nlohmann::json result = objects_in(run_lockhit("run --json " + case_file("full-pool")).out).at(0);
    CHECK(result.at("limits_reached").empty());
    for (const nlohmann::json& team : result.at("teams")) {
        // Each takes 100 a second: 800 from the first burn, and the other 700 from the second.
        CHECK(team.at("damage") == "150000");
        CHECK(team.at("kills") == 100);
        CHECK(team.at("survivors") == 0);
    }
}

TEST_CASE("the cases of weak statuses and of a maximum of zero give their right answers") {
    CHECK(values_in("weak-over-strong", "signal", "amount") == "4 4 4 9 ");
    CHECK(values_in("max-health-to-zero", "signal", "amount").ends_with(" 500 500 "));
}

TEST_CASE("the case of two pulls leaves each victim touching a puller") {
    const Scratch scratch;
    REQUIRE(run_lockhit(scratch, "run -o a.lhr " + case_file("two-pulls")).exit_code == 0);
    const std::string dump = run_lockhit(scratch, "dump a.lhr --tick 60").out;
    CHECK_CONTAINS(dump, "unit[2].x = 0.866");
    CHECK_CONTAINS(dump, "unit[4].x = 1\n");
}

TEST_CASE("the case of armour below zero names its formula, and deals nothing huge") {
    CHECK(values_in("armour-below-zero", "damage", "amount") == "200 10000 100 0 ");
    CHECK(values_in("armour-below-zero", "formula_failed", "detail") == "damage_types.physical.resistance ");
}

TEST_CASE("the case of lifesteal with no who is refused") {
    const Outcome outcome = run_lockhit("check " + case_file("lifesteal"));
    CHECK(outcome.exit_code == 2);
    CHECK_CONTAINS(outcome.out + outcome.err,
                   "lifesteal.yaml:8:32: statuses.vamp.on_hit_landed.heal: would help the other side");
}

TEST_CASE("run, match and verify tell of each limit that was reached and each formula that failed") {
    const Scratch scratch;
    scratch.write("tight.yaml", R"(
ticks_per_second: 2
skills: {call: {autocast: true, cooldown: 20s, actions: {spawn: imp, emit: {signal: s, amount: 1 / caster.shield}}}}
units: {mage: {health: 1, radius: 0, skills: call}, imp: {health: 1, radius: 0}}
scenarios: {a: {duration: 100s, bots: false, max_units: 2, units: {unit: mage, seat: 0}}}
)");
    for (const std::string command :
         {"run tight.yaml -o a.lhr", "match tight.yaml", "match tight.yaml --relay", "verify a.lhr --jobs 1",
          "verify a.lhr --jobs 4", "verify a.lhr --result"}) {
        CAPTURE(command);
        const std::string out = run_lockhit(scratch, command).out;
        CHECK_CONTAINS(out, "limit reached: units turned 4 away, first in tick 41\n");
        CHECK_CONTAINS(out, "formula failed: skills.call.actions.0.effects.1.emit.amount divided by zero or "
                            "overflowed 5 times, first in tick 1\n");
        const nlohmann::json summary = objects_in(run_lockhit(scratch, command + " --json").out).back();
        CHECK(summary.at("limits_reached") == nlohmann::json{{"units", 4}});
        CHECK(summary.at("formulas_failed").size() == 1);
    }
}

TEST_CASE("totals of kills and damage count the events that a full pool turned away") {
    const Scratch scratch;
    scratch.write("crowd.yaml", std::string{"combat_version: 1"} + crowd);
    for (const std::string command : {"run crowd.yaml -o crowd.lhr", "verify crowd.lhr --result"}) {
        const nlohmann::json result = objects_in(run_lockhit(scratch, command + " --json").out).at(0);
        CHECK(result.at("events_dropped") > 0);
        CHECK(result.at("teams").at(0).at("kills") == 150);
        CHECK(result.at("teams").at(1).at("deaths") == 150);
        // Each mage's action, and 150 picks and effects, are 301 of a tick's 64 times 300 hits.
        CHECK(result.at("teams").at(0).at("damage") == std::to_string(10 * (63 * 150 + 118)));
    }
}

TEST_CASE("verify --rules passes a replay of an earlier version with its unedited files, and no other") {
    const std::string golden = LOCKHIT_SOURCE_DIR "/tests/golden/";
    CHECK(run_lockhit("verify " + golden + "server.lhr --rules " + golden + "rules").exit_code == 0);
    CHECK(run_lockhit("verify " + golden + "battle.lhr --rules battle").exit_code == 0);
    CHECK(run_lockhit("verify " + golden + "arena.lhr --rules arena").exit_code == 0);
    CHECK(run_lockhit("verify " + golden + "arena.lhr --rules battle").exit_code == 1);

    // Even files that the newest version refuses.
    const Scratch scratch;
    scratch.write("one.yaml", "combat_version: 1");
    scratch.write("two.yaml", "combat_version: 2");
    REQUIRE(run_lockhit(scratch, "run -o a.lhr --rules one.yaml " + case_file("lifesteal")).exit_code == 0);
    CHECK(run_lockhit(scratch, "verify a.lhr --rules " + case_file("lifesteal")).exit_code == 0);
    CHECK(run_lockhit(scratch, "verify a.lhr --rules " + case_file("two-pulls")).exit_code == 1);
    CHECK(run_lockhit(scratch, "verify " + golden + "server.lhr --rules two.yaml --rules " + golden + "rules")
              .exit_code == 1);
}

TEST_CASE("held statuses are right under overlap and immunity") {
    CHECK(values_in("overlapping-zones", "signal", "amount") == "12 12 ");
    CHECK(values_in("immunity-in-a-zone", "signal", "amount") == "10 10 5 5 ");
}

TEST_CASE("bombs, blocks, summons and curses give the right amounts to the right units") {
    CHECK(values_in("cleansed-bomb", "damage", "target") == "killed near[1] near[2] ");
    CHECK(values_in("cleansed-bomb", "damage", "source") == "mage mage mage ");
    CHECK(values_in("block-charges", "damage", "amount") == "0 0 100 0 0 100 ");
    CHECK(values_in("summon-kill", "death", "owner") == "druid druid ");
    CHECK(values_in("summon-kill", "signal", "source") == "druid ");
    CHECK(values_in("take-more-damage", "damage", "amount") == "120 ");
    CHECK(values_in("take-more-damage", "damage", "source") == "a ");
}
