#include "support/catch.hpp"
#include "support/command.hpp"

#include <algorithm>

using namespace lockhit::test;

namespace {

constexpr std::string_view first_skill = LOCKHIT_SOURCE_DIR "/tools/examples/first_skill.yaml";

} // namespace

TEST_CASE("run prints the hits and the damage of a scripted scenario, as the guide shows") {
    const Outcome outcome = run_lockhit("run " + std::string{first_skill});
    CHECK(outcome.exit_code == 0);
    // Released in tick 1 + 6. At 0.5 a tick it touches a body 6 away, with radii of 1 together, 10 ticks
    // later.
    CHECK_CONTAINS(outcome.out, "tick 17    damage           100 on near by mage with fireball");
    CHECK_CONTAINS(outcome.out, "tick 47    damage           10 on near");
    CHECK_CONTAINS(outcome.out, "tick 77    damage           10 on near");
    CHECK(outcome.out.find("on far") == std::string::npos);

    const Outcome shown = run_shell({}, "grep '^tick ' " LOCKHIT_SOURCE_DIR "/docs/first-skill.md");
    REQUIRE(shown.exit_code == 0);
    CHECK_CONTAINS(outcome.out, shown.out);
}

TEST_CASE("run --json gives one object, and one for each event before it when asked") {
    const Outcome plain = run_lockhit("run --json " + std::string{first_skill});
    CHECK(std::count(plain.out.begin(), plain.out.end(), '\n') == 1);
    CHECK_CONTAINS(plain.out, R"("scenario":"try_it","seed":0,"ticks":90,"commands":1,)");
    CHECK_CONTAINS(plain.out, R"({"team":0,"kills":0,"deaths":0,"damage":"120","survivors":1})");
    CHECK_CONTAINS(run_lockhit("run --json --events " + std::string{first_skill}).out,
                   R"({"tick":17,"event":"damage","source":"mage","target":"near","skill":"fireball",)");
}

TEST_CASE("run writes the same file for the same seed, and it verifies") {
    const Scratch scratch;
    for (const char* const arguments : {"--seed 3 -o a.lhr", "--seed 3 -o b.lhr", "--seed 4 -o c.lhr"}) {
        REQUIRE(run_lockhit(scratch, std::string{"run arena --ticks 45 "} + arguments).exit_code == 0);
    }
    CHECK(scratch.read("a.lhr") == scratch.read("b.lhr"));
    CHECK(scratch.read("a.lhr") != scratch.read("c.lhr"));
    REQUIRE(run_lockhit(scratch, "run battle --units 50 --ticks 20 -o d.lhr").exit_code == 0);
    const Outcome verified = run_lockhit(scratch, "verify --json a.lhr d.lhr");
    CHECK(verified.exit_code == 0);
    CHECK_CONTAINS(verified.out, R"("hashes_checked":45)");
    CHECK_CONTAINS(verified.out, R"("hashes_checked":20)");
}

TEST_CASE("run takes further rules, and is told which of several scenarios to play") {
    const Scratch scratch;
    scratch.write("trials.yaml", "units:\n  caster: {health: 100, radius: 0.5, skills: sunfall}\n"
                                 "scenarios:\n"
                                 "  one: {duration: 2s, units: {unit: caster, team: 0, at: (0 0)}}\n"
                                 "  two: {duration: 1s, units: {unit: caster, team: 0, at: (0 0)}}\n");
    const std::string run = "run trials.yaml --rules " LOCKHIT_SOURCE_DIR "/tools/scenarios/cookbook ";
    CHECK_CONTAINS(run_lockhit(scratch, run + "--scenario two").out, "two with seed 0: 30 ticks");
    CHECK_CONTAINS(run_lockhit(scratch, run).err, R"(give --scenario one of "one", "two")");
    CHECK_CONTAINS(run_lockhit(scratch, run + "--scenario three").err, R"(there is no scenario "three")");
    CHECK_CONTAINS(run_lockhit(scratch, "run trials.yaml").err, "trials.yaml:2:");
}

TEST_CASE("no command writes over its own input") {
    const Scratch scratch;
    REQUIRE(run_shell(scratch, "cp " + std::string{first_skill} + " s.yaml; lockhit run s.yaml -o a.lhr")
                .exit_code == 0);
    const std::string before = scratch.read("s.yaml") + scratch.read("a.lhr");
    for (const char* const arguments :
         {"run s.yaml -o ./s.yaml", "serve s.yaml --port 0 -o s.yaml", "view a.lhr -o a.lhr"}) {
        CHECK_CONTAINS(run_lockhit(scratch, arguments).err, "is also an input");
    }
    CHECK(scratch.read("s.yaml") + scratch.read("a.lhr") == before);
}

TEST_CASE("a run that is killed leaves a replay that verifies as far as it goes") {
    const Outcome outcome = run_shell(
        {},
        "\"" LOCKHIT_COMMAND "\" run arena --ticks 200000 -o a.lhr & pid=$!\n"
        "for try in $(seq 600); do lockhit dump a.lhr --tick 30 >/dev/null 2>&1 && break; sleep 0.05; done\n"
        "kill -9 $pid; wait $pid; lockhit verify a.lhr");
    CHECK(outcome.exit_code == 3);
}

TEST_CASE("run says that a replay is not a scenario, whatever the letter case of its extension") {
    const Scratch scratch;
    for (const std::string file : {"a.lhr", "B.LHR"}) {
        REQUIRE(run_lockhit(scratch, "run arena --ticks 1 -o " + file).exit_code == 0);
        CHECK_CONTAINS(run_lockhit(scratch, "run " + file).err, "is a replay and not a scenario");
    }
}

TEST_CASE("a folder of rules wins over the built-in scenario of its name, and one of replays does not") {
    const Scratch scratch;
    std::filesystem::create_directory(scratch.path("moba"));
    for (int times = 0; times < 2; ++times) {
        CHECK_CONTAINS(run_lockhit(scratch, "run moba --ticks 1 -o moba/a.lhr").out, "moba with seed");
    }
    scratch.write("moba/a.yaml", "units: {u: {health: 1, radius: 1}}\nscenarios: {mine: {units: {unit: u}}}");
    CHECK_CONTAINS(run_lockhit(scratch, "run moba --ticks 1").out, "mine with seed");
}

TEST_CASE("run refuses what it cannot play or write, and leaves no file") {
    const Scratch scratch;
    const auto refusal_of = [&scratch](const std::string& arguments) {
        const Outcome outcome = run_lockhit(scratch, "run " + arguments);
        CHECK(outcome.exit_code == 2);
        CHECK(outcome.out.empty());
        CHECK(std::filesystem::is_empty(scratch.path()));
        return outcome.err;
    };
    CHECK_CONTAINS(refusal_of("arenna -o a.lhr"), "neither a file nor a built-in scenario");
    CHECK_CONTAINS(refusal_of("arena --ticks -1 -o a.lhr"), "not a whole number");
    CHECK_CONTAINS(refusal_of("arena --units 50 -o a.lhr"), "--units is for battle");
    CHECK_CONTAINS(refusal_of(LOCKHIT_SOURCE_DIR "/tools/scenarios/cookbook/hook.yaml"),
                   "there is no scenario in it");
    CHECK_CONTAINS(refusal_of("arena --ticks 5 -o missing/a.lhr"), "missing/a.lhr");
    if (std::filesystem::exists("/dev/full")) {
        CHECK_CONTAINS(refusal_of("arena --ticks 5 -o /dev/full"), "/dev/full");
    }
}
