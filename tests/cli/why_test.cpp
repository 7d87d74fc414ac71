#include "support/catch.hpp"
#include "support/command.hpp"

#include <nlohmann/json.hpp>

#include <sstream>
#include <vector>

namespace lockhit::test {
namespace {

/// A folder with fast-shot.yaml's replay. The shot covers x from 0 to 8 in tick 2, and to 16 in tick 3.
struct FastShot : Scratch {
    FastShot() {
        REQUIRE(run_lockhit(*this, "run \"" LOCKHIT_SOURCE_DIR "/tests/cli/fast-shot.yaml\" -o a.lhr")
                    .exit_code == 0);
    }

    [[nodiscard]] Outcome why(const std::string& arguments) const {
        return run_lockhit(*this, "why a.lhr " + arguments);
    }

    [[nodiscard]] std::vector<nlohmann::json> tests(const std::string& arguments) const {
        const Outcome outcome = why(arguments + " --json");
        REQUIRE(outcome.exit_code == 0);
        std::vector<nlohmann::json> objects;
        std::istringstream lines{outcome.out};
        for (std::string line; std::getline(lines, line);) {
            objects.push_back(nlohmann::json::parse(line));
        }
        return objects;
    }
};

} // namespace

TEST_CASE("why gives a fast shot's gaps, and a line that repeats each verdict") {
    const FastShot scratch;
    // The radii are 0.2 and 0.5, and the three stand 0.71, 0 and 2.5 from the shot's line.
    for (const auto& [unit, tick, verdict, gap] :
         {std::tuple{"1", 2, "miss", 0.01}, std::tuple{"2", 3, "hit", 0.0},
          std::tuple{"3", 3, "miss", 1.8}}) {
        CAPTURE(unit);
        const std::vector<nlohmann::json> tests = scratch.tests(std::string{"--unit "} + unit);
        REQUIRE(tests.size() == 1);
        const nlohmann::json& test = tests[0];
        CHECK((test["tick"] == tick && test["caster"] == "mage" && test["skill"] == "snipe"));
        CHECK((test["verdict"] == verdict && test["outcome"] == (gap == 0 ? "hit" : "missed")));
        CHECK(std::stod(test["gap"].get<std::string>()) == Approx(gap).margin(16.0 / 65536));

        const std::string text = scratch.why(std::string{"--unit "} + unit).out;
        const std::string last_line = text.substr(text.rfind('\n', text.size() - 2) + 1);
        CHECK(last_line == "  " + test["hit_command"].get<std::string>() + '\n');
        CHECK(run_shell(scratch, last_line).out == std::string{verdict} + '\n');
    }
    CHECK_CONTAINS(scratch.why("--unit 2").out, "struck, ticks 0 to 30: 1 hit, 0 misses\n"
                                                "tick 3: snipe by mage via bullet: hit for 50\n"
                                                "  damage: base 50, health taken 50\n");
}

TEST_CASE("why keeps to its ticks") {
    const FastShot scratch;
    CHECK(scratch.tests("--unit 1 --from 2 --to 2").size() == 1);
    CHECK(scratch.tests("--unit 1 --from 3").empty());
    CHECK(scratch.tests("--unit 2 --to 2").empty());
    CHECK(scratch.tests("--unit 0").empty());
}

TEST_CASE("why takes a unit's name") {
    const FastShot scratch;
    CHECK(scratch.tests("--unit struck") == scratch.tests("--unit 2"));
    CHECK_CONTAINS(scratch.why("--unit stuck").err, "no unit is named");
    CHECK_CONTAINS(scratch.why("--unit ''").err, "no unit is named \"\" as");
}

TEST_CASE("why says that a shot ran out of range, and which sides a filter wanted") {
    const Scratch scratch;
    scratch.write("a.yaml", R"(skills: {s: {aim: direction, actions: {start_carrier: c}}}
carriers: {c: {motion: straight, speed: 60, range: 6, affects: [enemy, neutral], on_hit: {damage: 1}}}
units: {u: {health: 9, radius: 1, skills: s}}
scenarios:
  x:
    duration: 1s
    units: [{unit: u, name: a}, {unit: u, at: (3 0)}, {unit: u, team: 1, at: (10 0)}]
    commands: [{unit: a, cast: s, point: (10 0)}]
)");
    REQUIRE(run_lockhit(scratch, "run a.yaml -o a.lhr").exit_code == 0);
    CHECK_CONTAINS(run_lockhit(scratch, "why a.lhr --unit 1").out,
                   "(ally) via c: filtered by side, since it affects only enemy or neutral\n");
    CHECK_CONTAINS(run_lockhit(scratch, "why a.lhr --unit 1 --json").out,
                   R"("wanted_sides":["enemy","neutral"])");
    CHECK_CONTAINS(run_lockhit(scratch, "why a.lhr --unit 2").out, "missed by 3, since its range ran out\n");
}

TEST_CASE("a slow shot that hit long before the range is no miss in it") {
    const Scratch scratch;
    // It is on the unit from 1.5 s to 13.5 s.
    scratch.write("a.yaml", R"(skills: {s: {aim: direction, actions: {start_carrier: c}}}
carriers: {c: {motion: straight, speed: 0.5, range: 9, area: circle radius=2, on_hit: {damage: 1}}}
units: {u: {health: 9, radius: 1, skills: s}}
scenarios:
  x:
    duration: 15s
    units: [{unit: u, name: a}, {unit: u, team: 1, at: (3.75 0)}]
    commands: [{unit: a, cast: s, point: (9 0)}]
)");
    REQUIRE(run_lockhit(scratch, "run a.yaml -o a.lhr").exit_code == 0);
    CHECK_CONTAINS(run_lockhit(scratch, "why a.lhr --unit 1").out, "1 hit, 0 misses");
    CHECK_CONTAINS(run_lockhit(scratch, "why a.lhr --unit 1 --from 300").out, " 0 misses");
}

TEST_CASE("why refuses what it cannot answer, and says how far a short file goes") {
    const FastShot scratch;
    for (const auto& [arguments, message] :
         {std::pair{"--unit 4", "a.lhr: no unit has the index 4"},
          std::pair{"--unit 1 --from 3 --to 2", "3, is after the last, 2"},
          std::pair{"--unit 1 --from 31", "30"}, std::pair{"", "--unit"}}) {
        const Outcome outcome = scratch.why(arguments);
        CHECK((outcome.exit_code == 2 && outcome.out.empty()));
        CHECK_CONTAINS(outcome.err, message);
    }
    const std::string whole = scratch.read("a.lhr");
    scratch.write("a.lhr", whole.substr(0, whole.size() - 1));
    const Outcome cut = scratch.why("--unit 2");
    CHECK(cut.exit_code == 3);
    CHECK_CONTAINS(cut.out, "hit for 50");
}

TEST_CASE("a game that derives from World gets why and view, and any other is told so") {
    const Scratch scratch;
    const std::string game = "\"" LOCKHIT_OWN_WORLD "\"";
    REQUIRE(run_shell(scratch, game).exit_code == 0);
    CHECK_CONTAINS(run_shell(scratch, game + " why own.lhr --unit 1").out,
                   "tick 1: glare by gorgon[0]: filtered by line_of_sight");
    CHECK_CONTAINS(run_shell(scratch, game + " why own.lhr --unit 2").out, "hit for 7");

    const std::string other = "\"" LOCKHIT_BROKEN_GAME "\"";
    const Outcome refused = run_shell(scratch, other + " play none; " + other + " why server.lhr --unit 0");
    CHECK(refused.exit_code == 2);
    CHECK_CONTAINS(refused.err, "does not derive from World");
    const Outcome unseen = run_shell(scratch, other + " view server.lhr -o a.html");
    CHECK(unseen.exit_code == 2);
    CHECK_CONTAINS(unseen.err, "does not derive from World");
}

TEST_CASE("why and view exit with 1 on a desync, but why does not for the ticks before it") {
    const Scratch scratch;
    const std::string game = "\"" LOCKHIT_WALLED_GAME "\"";
    // Its gold changes between ticks 45 and 46.
    REQUIRE(run_shell(scratch, game + " bug").exit_code == 1);
    const Outcome whole = run_shell(scratch, game + " why bug.lhr --unit 1");
    CHECK(whole.exit_code == 1);
    CHECK_CONTAINS(whole.out, "mug by thief[0]: hit");
    CHECK_CONTAINS(whole.err, "bug.lhr: desync at tick 46");
    CHECK(run_shell(scratch, game + " why bug.lhr --unit 1 --to 45").exit_code == 0);

    const Outcome viewed = run_shell(scratch, game + " view bug.lhr -o bug.html");
    CHECK(viewed.exit_code == 1);
    CHECK_CONTAINS(viewed.out, "bug.lhr: desync at tick 46; open bug.html");
}

} // namespace lockhit::test
