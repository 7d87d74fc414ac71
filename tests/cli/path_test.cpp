#include "cli/verdicts.hpp"
#include "support/catch.hpp"
#include "support/command.hpp"

#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace lockhit::test {
namespace {

constexpr std::string_view keep_rules = LOCKHIT_SOURCE_DIR "/tests/rules/files/maps/keep.yaml";

/// A folder with a box from (3 -4) to (9 4.5). A point goes from (0 0) to (12 0) in 5, 6 and 5.
struct BoxedIn : Scratch {
    BoxedIn() { write("rules/box.yaml", "walls: {box: box from=(3 -4) to=(9 4.5)}"); }
};

double length_in(const nlohmann::json& object) {
    return std::stod(object.at("length").get<std::string>());
}

} // namespace

TEST_CASE("path prints the way round a wall") {
    const BoxedIn scratch;
    const Outcome text = run_lockhit(scratch, "path rules --from 0,0 --to 12,0");
    CHECK(text.exit_code == 0);
    CHECK(text.out == "reached, length 16: 0,0 3,-4 9,-4 12,0\n");
    CHECK(run_lockhit(scratch, "path rules/box.yaml --from -1,-4 --to 3,-4 --json").out ==
          R"({"reached":true,"length":"4","points":["-1,-4","3,-4"]})"
          "\n");
}

TEST_CASE("path notes a start that is in a wall") {
    const BoxedIn scratch;
    const Outcome outcome = run_lockhit(scratch, "path rules --from 4,0 --to 0,0");
    CHECK(outcome.exit_code == 0);
    CHECK_CONTAINS(outcome.err, "--from: note: a body at 4,0 is in a wall");
    CHECK(run_lockhit(scratch, "path rules --from 3,0 --to 0,0").err.empty());
}

TEST_CASE("a goal that cannot be reached is an answer, and the picture shows it") {
    const BoxedIn scratch;
    const Outcome outcome =
        run_lockhit(scratch, "path rules --from 0,0 --to 4,0 --radius 0.5 --json --svg a.svg");
    CHECK(outcome.exit_code == 0);
    const nlohmann::json path = nlohmann::json::parse(outcome.out);
    CHECK(path["reached"] == false);
    CHECK(std::abs(length_in(path) - 2.5) < 0.001);
    const std::string picture = scratch.read("a.svg");
    for (const char* const part :
         {"<svg ", ">not reached<", "id='path'", "id='shortfall'", "href='#walls0' class='sight'"}) {
        CHECK_CONTAINS(picture, part);
    }
}

TEST_CASE("path answers each row of a table in order, each at its own radius") {
    const BoxedIn scratch;
    scratch.write("cases.csv", R"(
from_x,from_y,to_x,to_y,radius,shortest
0,0,12,0,1,
0,0,12,0,0,16
0,0,4,0,,
)");
    const Outcome outcome = run_lockhit(scratch, "path rules --cases cases.csv --radius 2 --json");
    CHECK(outcome.exit_code == 0);
    const std::vector<nlohmann::json> paths = objects_in(outcome.out);
    REQUIRE(paths.size() == 3);
    // Two tangents to the corners' circles, two arcs and the side.
    const double shortest = 2 * (std::sqrt(24) + std::atan2(4, 3) + std::asin(0.2)) + 6;
    CHECK(length_in(paths[0]) > shortest - 0.001);
    CHECK(length_in(paths[0]) < shortest * 1.01);
    CHECK(length_in(paths[1]) == 16);
    CHECK(std::abs(length_in(paths[2]) - 1) < 0.001);
    CHECK(paths[2]["line"] == 5);
    CHECK(run_lockhit(scratch, "path rules --cases - --radius 2 --json <cases.csv").out == outcome.out);
    CHECK(
        run_lockhit(scratch, "path rules --cases cases.csv --radius 2 --json --encoding cases.csv=gbk").out ==
        outcome.out);
}

TEST_CASE("path refuses bad input, and prints no paths") {
    const BoxedIn scratch;
    scratch.write("ragged.map", "...\n..\n");
    scratch.write("bare.yaml", "units: {a: {health: 1, radius: 1}}");
    scratch.write("rows.csv", "from_x,from_y,to_x,to_y,radius\n0,0,1,1,0\n0,0,1,1,-1\n");
    scratch.write("typo.csv", "from_x,from_y,to_x,to_y,raduis\n0,0,1,1,2\n");
    for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
             {"rules --from 0,0", "path needs --from X,Y and --to X,Y"},
             {"rules --from 0 --to 1,1", "--from: "},
             {"rules --from 0,0 --to 17000,1", "--to: "},
             {"rules --from 0,0 --to 1,1 --radius -1", "--radius: "},
             {"rules --from 0,0 --to 1,1 --svg rules/box.yaml", "may not have the name of a rules file"},
             {"ragged.map --from 0,0 --to 1,1", "ragged.map:2:3: this row is 2 wide"},
             {"bare.yaml --from 0,0 --to 1,1", "bare.yaml: it has no map"},
             {"missing.obj --from 0,0 --to 1,1", "missing.obj: cannot read"},
             {"rules --cases missing.csv", "missing.csv: cannot read"},
             {"rules --cases rows.csv", "rows.csv:3: column \"radius\""},
             {"rules --cases typo.csv", "did you mean \"radius\""},
             {"rules --cases rows.csv --svg a.svg", "excludes"}}) {
        CAPTURE(arguments);
        const Outcome outcome = run_lockhit(scratch, "path " + arguments);
        CHECK(outcome.exit_code == 2);
        CHECK(outcome.out.empty());
        CHECK_CONTAINS(outcome.err, message);
    }
}

TEST_CASE("run says where a shot met a wall, and why a walk ended") {
    const std::string command = "run \"" + std::string{keep_rules} + "\" --events";
    const std::string text = run_lockhit(command).out;
    CHECK_CONTAINS(text, "wall_hit         at 0,-");
    CHECK_CONTAINS(text, "walk_blocked     wall on mage at 17.");

    std::map<std::string, nlohmann::json> by_kind;
    for (const nlohmann::json& object : objects_in(run_lockhit(command + " --json").out)) {
        by_kind[object.value("event", "")] = object;
    }
    CHECK(by_kind["wall_hit"]["carrier"] == "bolt");
    CHECK(by_kind["wall_hit"]["heading"] == "90");
    CHECK(by_kind["walk_blocked"]["detail"] == "wall");
    CHECK(by_kind["walk_blocked"]["target"] == "mage");
}

TEST_CASE("bots find each other round a wall") {
    const BoxedIn scratch;
    scratch.write("rules/duel.yaml", R"(
skills: {jab: {aim: unit, range: 1, actions: {damage: 10}}}
units: {boxer: {health: 30, radius: 0.5, speed: 6, solid: true, skills: jab}}
scenarios:
  duel:
    duration: 30s
    units: [{unit: boxer, seat: 0, at: (0 0)}, {unit: boxer, seat: 1, team: 1, at: (12 0)}]
)");
    CHECK_CONTAINS(run_lockhit(scratch, "run rules --events -o duel.lhr").out, " death ");
    CHECK(run_lockhit(scratch, "verify duel.lhr").exit_code == 0);
}

} // namespace lockhit::test
