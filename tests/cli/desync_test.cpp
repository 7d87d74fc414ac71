#include "support/catch.hpp"
#include "support/command.hpp"

using namespace lockhit::test;

namespace {

/// Plays the broken game with a bug, and then runs one of its own tools.
Outcome broken_game(const Scratch& scratch, const std::string& bug, const std::string& tool) {
    const std::string game = "\"" LOCKHIT_BROKEN_GAME "\" ";
    REQUIRE(run_shell(scratch, game + "play " + bug).exit_code == 0);
    return run_shell(scratch, game + tool);
}

} // namespace

TEST_CASE("a drill is explained from the wrong seat's file alone") {
    const Scratch scratch;
    const Outcome match = run_lockhit(
        scratch, "match arena --ticks 90 --latency 50 --inject '3:10:unit[17].health:-80' -o out");
    CHECK(match.exit_code == 1);

    // Unit 17 is a footman, whom nothing has reached by then.
    const Outcome alone = run_lockhit(scratch, "desync out/seat3.lhr");
    CHECK(alone.exit_code == 1);
    CHECK_CONTAINS(alone.out,
                   "seat 3 diverged at tick 10 (0:00.3)\n  unit[17].health   expected 420   actual 340\n");
    CHECK_CONTAINS(
        run_lockhit(scratch, "desync --json out/seat3.lhr").out,
        R"({"tick":10,"phase":null,"cause":"not_repeatable","fields":[{"path":"unit[17].health","expected":"420","actual":"340"}])");
    CHECK_CONTAINS(run_lockhit(scratch, "desync out").out, "the odd one out is out/seat3.lhr");

    CHECK_CONTAINS(run_lockhit(scratch, "view out/server.lhr out/seat3.lhr -o page.html").out,
                   "out/seat3.lhr: desync at tick 10");
    CHECK_CONTAINS(run_lockhit(scratch, "desync out/server.lhr").out,
                   "no desync here, but the match had one");
    CHECK_CONTAINS(run_lockhit(scratch, "desync --json out/server.lhr").out, R"("match_had_desync":true)");
    CHECK_CONTAINS(run_lockhit(scratch, "desync --json out/seat2.lhr").out, R"("match_had_desync":false)");

    const Outcome clean = run_lockhit(scratch, "desync out/seat2.lhr out/seat4.lhr");
    CHECK(clean.exit_code == 0);
    CHECK(clean.out == "no desync\n");

    REQUIRE(run_lockhit(scratch, "run arena --seed 9 --ticks 60 -o other.lhr").exit_code == 0);
    const Outcome unrelated = run_lockhit(scratch, "desync out/seat2.lhr other.lhr");
    CHECK(unrelated.exit_code == 2);
    CHECK_CONTAINS(unrelated.err, "unrelated matches");
}

TEST_CASE("a drill is explained over a link whose delay is near the greatest lag") {
    const Scratch scratch;
    run_lockhit(
        scratch,
        "match battle --units 20 --ticks 1200 --latency 4000 --inject '1:400:unit[5].x:0.00002' -o out");
    const std::string report = run_lockhit(scratch, "desync --json out/seat1.lhr").out;
    CHECK_CONTAINS(report,
                   R"({"tick":400,"phase":null,"cause":"not_repeatable","fields":[{"path":"unit[5].x",)");
}

TEST_CASE("a drill that cannot happen is an error") {
    const auto error_of = [](const std::string& drill) {
        const Outcome outcome = run_lockhit("match battle --units 4 --ticks 20 --inject '" + drill + "'");
        CHECK(outcome.exit_code == 2);
        return outcome.err;
    };
    CHECK_CONTAINS(error_of("1:10:unit[0].x"), "SEAT:TICK:PATH:DELTA");
    CHECK_CONTAINS(error_of("7:10:unit[0].x:1"), "no seat 7");
    CHECK_CONTAINS(error_of("1:21:unit[0].x:1"), "never ran tick 21");
    CHECK_CONTAINS(error_of("1:10:unit[0].helth:1"), "there is no field");
    CHECK_CONTAINS(error_of("1:10:unit[0].type:50"), "unit[0].type is out of range");
}

TEST_CASE("synctest passes arena, as a scenario and as a replay") {
    const Scratch scratch;
    CHECK_CONTAINS(run_lockhit(scratch, "synctest arena --ticks 40").out, "ok: 40 ticks");
    REQUIRE(run_lockhit(scratch, "run arena --ticks 20 -o a.lhr").exit_code == 0);
    CHECK(run_lockhit(scratch, "synctest a.lhr --json").out ==
          "{\"ticks\":20,\"tick\":null,\"check\":null,\"fields\":[]}\n");
}

TEST_CASE("the broken game is sound without its bugs, by each of its own tools") {
    for (const char* const tool :
         {"verify seat0.lhr seat1.lhr server.lhr", "desync seat0.lhr seat1.lhr", "synctest server.lhr"}) {
        CHECK(broken_game({}, "none", tool).exit_code == 0);
    }
    CHECK_CONTAINS(broken_game({}, "none", "dump server.lhr --tick 0").out, "hero[1].health = 100\n");
}

TEST_CASE("each of the broken game's five bugs is caught, with the field that leads to it") {
    struct Caught {
        const char* bug;
        const char* tool;
        const char* verdict;
        const char* field;
    };
    for (const Caught& each :
         {Caught{"cache", "synctest server.lhr", R"("check":"fresh_object")", "hero[0].x"},
          Caught{"local_rng", "desync seat1.lhr", R"("phase":"fight","cause":"computation")", "rng[0].word"},
          Caught{"address_order", "synctest server.lhr", R"("check":")", "hero[0].coins"},
          Caught{"float_builds", "desync seat1.lhr", R"("phase":"fight","cause":"computation")",
                 "hero[1].health"},
          Caught{"drawing", "desync seat1.lhr", R"("cause":"outside_write")", "hero[1].health"}}) {
        INFO(each.bug);
        const Outcome outcome = broken_game({}, each.bug, std::string{each.tool} + " --json");
        CHECK(outcome.exit_code == 1);
        CHECK_CONTAINS(outcome.out, each.verdict);
        CHECK_CONTAINS(outcome.out, std::string{R"("path":")"} + each.field);
    }
}

TEST_CASE("the guide's report is what the broken game prints, and the stock command finds the same step") {
    const Scratch scratch;
    const Outcome own = broken_game(scratch, "local_rng", "desync seat1.lhr");
    CHECK_CONTAINS(run_shell({}, "cat " LOCKHIT_SOURCE_DIR "/docs/desyncs.md").out,
                   "```\n" + own.out + "```\n");

    const Outcome stock = run_lockhit(scratch, "desync server.lhr seat1.lhr");
    CHECK(stock.exit_code == 1);
    CHECK_CONTAINS(stock.out, "draws for screen shake");
    CHECK_CONTAINS(stock.out, "hero[1].health");
}

TEST_CASE("view refuses what it cannot show, and writes no page") {
    const Scratch scratch;
    REQUIRE(run_lockhit(scratch, "run arena --ticks 201 -o a.lhr").exit_code == 0);
    scratch.write("text.lhr", "not a replay");
    const auto error_of = [&scratch](const std::string& arguments) {
        const Outcome outcome = run_lockhit(scratch, "view -o page.html " + arguments);
        CHECK(outcome.exit_code == 2);
        CHECK(!std::filesystem::exists(scratch.path("page.html")));
        return outcome.err;
    };
    CHECK_CONTAINS(error_of("a.lhr --from 100 --to 999"), "holds ticks 0 to 201");
    CHECK_CONTAINS(error_of("text.lhr"), "not a lockhit replay");
}

TEST_CASE("a desync among 10,000 units at a second of latency has a cause and a field", "[long]") {
    const Scratch scratch;
    REQUIRE(
        run_lockhit(
            scratch,
            "match battle --units 10000 --ticks 100 --latency 1000 --inject '1:21:unit[17].health:-8' -o out")
            .exit_code == 1);
    const std::string report = run_lockhit(scratch, "desync out/seat1.lhr").out;
    CHECK_CONTAINS(report, "seat 1 diverged at tick 21");
    CHECK_CONTAINS(report, "unit[17].health");
    CHECK_CONTAINS(report, "cause (not_repeatable)");
}

#ifdef __linux__
TEST_CASE("under any limit on memory, a sound replay is ok or has no verdict", "[long]") {
    if (is_sanitized) {
        WARN("a sanitized build cannot start under a limit on memory");
        return;
    }
    const Scratch scratch;
    REQUIRE(run_lockhit(scratch, "run battle --units 20000 --ticks 1 -o big.lhr").exit_code == 0);
    bool was_unchecked = false;
    std::string verdict;
    for (int mebibytes = 2; mebibytes < 512 && !verdict.starts_with("big.lhr: ok"); mebibytes += 2) {
        verdict =
            run_shell(scratch, "ulimit -d " + std::to_string(mebibytes * 1024) + "; lockhit verify big.lhr")
                .out;
        CAPTURE(mebibytes, verdict);
        was_unchecked = was_unchecked || verdict.starts_with("big.lhr: unchecked");
        CHECK((verdict.empty() || verdict.starts_with("big.lhr: unchecked") ||
               verdict.starts_with("big.lhr: ok")));
    }
    CHECK(was_unchecked);
    CHECK(verdict.starts_with("big.lhr: ok"));
}
#endif
