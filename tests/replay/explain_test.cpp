#include "toy_match.hpp"

#include "lockhit/replay/explain.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// How one machine's match goes. The toy's total at tick N is N (N + 1) / 2, so 21 at tick 6.
struct Story {
    std::uint32_t ticks = 12;
    SimulationInfo info = Toy::usual_info();
    std::uint64_t start_total = 0;
    /// In tick 6, how many runs of it add one too many.
    int miscounts = 0;
    bool writes_before_tick_6 = false;
    bool drops_commands_of_tick_6 = false;
    bool checks_before_step = false;
    /// At the end it is told that seat 3 went wrong in tick 6.
    bool is_told = false;
    RecorderDef def{};
};

ReplaySource tell(const std::string& name, const Story& story) {
    Toy toy{story.info};
    toy.total = story.start_total;
    toy.miscounts = {Tick{6}, story.miscounts};
    std::ostringstream file;
    Recorder recorder = *Recorder::create(file, toy, {}, story.def);
    Desync desync{Tick{6}, Seat{3}, 0, toy_at(6).hash()};
    for (std::uint32_t tick = 1; tick <= story.ticks; ++tick) {
        toy.total += tick == 6 && story.writes_before_tick_6 ? 100 : 0;
        if (story.checks_before_step) {
            recorder.before_step(toy);
        }
        const auto commands =
            tick == 6 && story.drops_commands_of_tick_6 ? std::vector<Command>{} : toy_commands(tick);
        toy.step(commands);
        REQUIRE(recorder.record(commands, toy));
        desync.actual = tick == 6 && toy.hash() != desync.expected ? toy.hash() : desync.actual;
    }
    const std::uint64_t last_hash = toy.hash();
    REQUIRE((!story.is_told || recorder.add_evidence(desync, toy)));
    CHECK(toy.hash() == last_hash);
    REQUIRE(recorder.finish());
    return ReplaySource::bytes(name, file.str());
}

DesyncReport report_on(const std::vector<ReplaySource>& files, const SimulationFactory& factory = Toy::make) {
    const Result<DesyncFinding> finding = explain_desync(files, factory);
    INFO(finding.error().message);
    REQUIRE((finding && finding->desync));
    return *finding->desync;
}

std::vector<FieldDifference> total_differs(const char* expected, const char* actual) {
    return {{"total", expected, actual}};
}

Result<std::unique_ptr<Simulation>> no_simulation(const SimulationInfo&) {
    return Error{"this build has no toy", ErrorCode::unsupported};
}

} // namespace

TEST_CASE("a fault that repeats is a computation, with its phase and its hit test") {
    const DesyncReport report = report_on({tell("a", {.miscounts = 2, .is_told = true})});
    CHECK(report.headline == "seat 3 diverged at tick 6 (0:01.5), in phase count");
    CHECK(report.cause == DesyncCause::computation);
    CHECK(report.fields == total_differs("21", "22"));
    CHECK(report.explanation ==
          std::vector<std::string>{
              "cause (computation): the toy hit total on that machine, but misses it when replayed",
              R"(  lockhit hit "circle radius=1" --target 2,0)"});
}

TEST_CASE("a fault that does not repeat is named so, with the check to run next") {
    const DesyncReport report = report_on({tell("a", {.miscounts = 1, .is_told = true})});
    CHECK(report.cause == DesyncCause::not_repeatable);
    CHECK(report.phase.empty());
    CHECK(report.fields == total_differs("21", "22"));
    CHECK_CONTAINS(report.explanation.back(), "before_step");
}

TEST_CASE("a write from outside the tick is proved only by the check before the step") {
    CHECK(report_on({tell("a", {.writes_before_tick_6 = true, .is_told = true})}).cause ==
          DesyncCause::not_repeatable);
    const DesyncReport report =
        report_on({tell("a", {.writes_before_tick_6 = true, .checks_before_step = true, .is_told = true})});
    CHECK(report.cause == DesyncCause::outside_write);
    CHECK(report.tick == Tick{6});
    CHECK(report.fields == total_differs("15", "115"));
    CHECK(report_on({tell("a", {.miscounts = 1, .checks_before_step = true, .is_told = true})}).cause ==
          DesyncCause::not_repeatable);
}

TEST_CASE("without evidence, the report has the tick and the fields at the next keyframe") {
    const DesyncReport report = report_on({tell("a", {.ticks = 130, .miscounts = 1})});
    CHECK(report.headline == "a diverged at tick 6 (0:01.5)");
    CHECK(report.cause == DesyncCause::unknown);
    CHECK(report.fields == total_differs("7260", "7261"));
    CHECK_CONTAINS(report.explanation.at(0), "differ at the next keyframe, at tick 120");

    const DesyncReport bare = report_on({tell("a", {.miscounts = 1})});
    CHECK(bare.fields.empty());
    CHECK_CONTAINS(bare.explanation.at(0), "the fields that differ cannot be found");
}

TEST_CASE("states are kept for the time and as sparsely as the memory that was asked for needs") {
    const auto cause_with = [](const RecorderDef& def) {
        return report_on({tell("a", {.miscounts = 1, .is_told = true, .def = def})}).cause;
    };
    // Ticks 5 to 12 are two seconds' worth.
    CHECK(cause_with({.evidence_seconds = 2}) == DesyncCause::not_repeatable);
    CHECK(cause_with({.evidence_seconds = 1}) == DesyncCause::unknown);
    CHECK(cause_with({.evidence_bytes = 1000}) == DesyncCause::not_repeatable);
    CHECK(cause_with({.evidence_bytes = 0}) == DesyncCause::unknown);
}

TEST_CASE("a desync that is reported late keeps its cause, however few states fit") {
    for (const std::uint64_t bytes : {1U, 40'000U}) {
        // The toy runs four ticks a second, so this is up to 58 seconds late.
        for (std::uint32_t ticks = 6; ticks <= 238; ticks += 29) {
            CAPTURE(bytes, ticks);
            const RecorderDef def{.evidence_bytes = bytes};
            const DesyncReport once =
                report_on({tell("a", {.ticks = ticks, .miscounts = 1, .is_told = true, .def = def})});
            CHECK(once.cause == DesyncCause::not_repeatable);
            CHECK(once.fields.at(0).path == "total");
            const DesyncReport always =
                report_on({tell("a", {.ticks = ticks, .miscounts = 2, .is_told = true, .def = def})});
            CHECK(always.cause == DesyncCause::computation);
            CHECK(always.fields == total_differs("21", "22"));
            const DesyncReport written = report_on({tell("a", {.ticks = ticks,
                                                               .writes_before_tick_6 = true,
                                                               .checks_before_step = true,
                                                               .is_told = true,
                                                               .def = def})});
            CHECK(written.cause == DesyncCause::outside_write);
            CHECK(written.fields == total_differs("15", "115"));
        }
    }
}

TEST_CASE("several files show different rules, commands or starts, and who is the odd one out") {
    const ReplaySource good = tell("good", {});
    const auto odd_one = [&good](const Story& story) {
        DesyncReport report = report_on({good, tell("odd", story), good});
        CHECK(report.file == 1);
        return report;
    };
    const DesyncReport rules = odd_one({.info = {.name = "toy", .ticks_per_second = 4, .rules = {2}}});
    CHECK(rules.cause == DesyncCause::rules);
    CHECK(rules.fields == total_differs("1", "2"));

    const DesyncReport commands = odd_one({.drops_commands_of_tick_6 = true});
    CHECK(commands.cause == DesyncCause::commands);
    CHECK(commands.tick == Tick{6});
    CHECK_CONTAINS(commands.explanation.at(0), "command 6 of seat 2 (010101010101) was expected");

    const DesyncReport start = odd_one({.start_total = 9});
    CHECK(start.cause == DesyncCause::start);
    CHECK(start.tick == Tick{0});
    CHECK(start.fields == total_differs("0", "9"));
}

TEST_CASE("of two files, the one that does not replay is wrong, and else it is a tie") {
    CHECK(report_on({tell("odd", {.miscounts = 1}), tell("good", {})}).file == 0);
    CHECK(report_on({tell("good", {}), tell("odd", {.miscounts = 1})}).file == 1);
    const std::vector tied{tell("a", {}), tell("b", {.drops_commands_of_tick_6 = true})};
    CHECK_CONTAINS(explain_desync(tied, Toy::make)->notes.back(), "nothing shows which side is right");
    CHECK(report_on(tied).headline == "a and b differ from tick 6 (0:01.5)");
}

TEST_CASE("a file that replays to the disputed hash asks for another file") {
    const DesyncReport report = report_on({tell("a", {.drops_commands_of_tick_6 = true, .is_told = true})});
    CHECK(report.cause == DesyncCause::unknown);
    CHECK(report.tick == Tick{6});
    CHECK_CONTAINS(report.explanation.back(), "another participant's replay");
}

TEST_CASE("two files are compared from their evidence alone") {
    const std::vector files{tell("odd", {.miscounts = 2, .is_told = true}),
                            tell("server", {.is_told = true})};
    const DesyncReport report = report_on(files, no_simulation);
    CHECK(report.file == 0);
    CHECK(report.phase == "count");
    CHECK(report.fields == total_differs("21", "22"));
    CHECK(explain_desync(std::span{files}.first(1), no_simulation).error().code == ErrorCode::unsupported);

    const Result<DesyncFinding> servers = explain_desync(std::span{files}.last(1), Toy::make);
    CHECK((!servers->desync && servers->told_of_another));
    CHECK_CONTAINS(servers->notes.at(0), "seat 3 diverged at tick 6");
}

TEST_CASE("clean files have no desync, and unrelated or damaged ones are named as such") {
    CHECK(!explain_desync(std::vector{tell("a", {}), tell("b", {.ticks = 5})}, Toy::make)->desync);

    const std::vector unrelated{tell("a", {}),
                                tell("b", {.start_total = 9, .drops_commands_of_tick_6 = true})};
    CHECK_CONTAINS(explain_desync(unrelated, Toy::make).error().message,
                   "a and b come from unrelated matches");

    std::string damaged = toy_replay();
    damaged[damaged.size() - 60] ^= 1;
    CHECK_CONTAINS(
        explain_desync(std::vector{ReplaySource::bytes("bad", damaged)}, Toy::make).error().message,
        "bad: damaged at byte");
    CHECK(explain_desync(std::vector{ReplaySource::bytes("cut", toy_replay().substr(0, damaged.size() - 60))},
                         Toy::make)
              ->incomplete);

    std::string both = with_changed_hash(toy_replay(), Tick{2});
    both[both.size() - 60] ^= 1;
    CHECK(report_on({ReplaySource::bytes("both", both)}).tick == Tick{2});
}

TEST_CASE("evidence that was tampered with never moves the tick, and is safe to print") {
    std::ostringstream file;
    Toy toy;
    toy.miscounts = {Tick{2}, 2};
    Recorder recorder = *Recorder::create(file, toy);
    REQUIRE((play_tick(toy, recorder) && play_tick(toy, recorder)));
    REQUIRE(recorder.add_evidence({Tick{2}, Seat{0}, toy.hash(), toy_at(2).hash()}, toy));
    const ReplayParts sound{file.str()};
    REQUIRE(sound.chunks.back().type == 4);
    for (std::size_t at = 0; at < sound.chunks.back().payload.size(); ++at) {
        ReplayParts parts = sound;
        parts.chunks.back().payload[at] = '\x1b';
        const DesyncReport report = report_on({ReplaySource::bytes("a", parts.sealed())});
        CHECK(report.tick == Tick{2});
        for (const std::string& line : report.explanation) {
            CHECK((report.headline + line).find('\x1b') == std::string::npos);
        }
    }
}

TEST_CASE("no other file hides a desync: not one that starts after it, nor one that cannot be read") {
    const ReplaySource odd = tell("odd", {.miscounts = 1, .is_told = true});
    const DesyncReport report = report_on({ReplaySource::bytes("cut", toy_replay().substr(0, 30)),
                                           ReplaySource::bytes("late", toy_replay(9, 12)), odd});
    CHECK(report.tick == Tick{6});
    CHECK(report.file == 2);
    CHECK(!report.expected_file);
}

TEST_CASE("a cut does not hide that a file cannot be simulated, or is corrupt before the cut") {
    ReplayParts parts{toy_replay()};
    parts.chunks.pop_back();
    const std::vector cut{ReplaySource::bytes("cut", parts.sealed())};
    CHECK(explain_desync(cut, no_simulation).error().code == ErrorCode::unsupported);

    parts.chunks[0].payload[12] = 5;
    const auto make_usual = [](const SimulationInfo&) { return Toy::make(Toy::usual_info()); };
    const ReplaySource forged = ReplaySource::bytes("forged", parts.sealed());
    CHECK_CONTAINS(explain_desync(std::vector{forged}, make_usual).error().message,
                   "forged: the header claims 5");
    const ReplaySource wrong = ReplaySource::bytes("wrong", with_changed_hash(toy_replay(), Tick{7}));
    CHECK(report_on({forged, wrong}, make_usual).file == 1);
}

TEST_CASE("a file that shares no tick with the others is judged alone") {
    const std::string early = toy_replay();
    const std::string damaged = std::string{early}.replace(early.size() - 60, 1, "x");
    const ReplaySource late = ReplaySource::bytes("late", toy_replay(20, 30));
    const ReplaySource wrong = ReplaySource::bytes("wrong", with_changed_hash(toy_replay(20, 30), Tick{25}));
    const auto beside = [](const ReplaySource& file, const std::string& other) {
        return explain_desync(std::vector{file, ReplaySource::bytes("early", other)}, Toy::make);
    };
    const DesyncFinding clean = beside(late, early).or_throw();
    CHECK(!clean.desync);
    CHECK_CONTAINS(clean.notes.at(0), "late shares no tick");
    CHECK_CONTAINS(beside(late, damaged).error().message, "early: damaged at byte");

    const DesyncFinding both = beside(wrong, damaged).or_throw();
    CHECK(both.desync.value().tick == Tick{25});
    CHECK_CONTAINS(both.notes.front(), "wrong shares no tick");
    CHECK_CONTAINS(both.notes.back(), "early: damaged at byte");
    CHECK(beside(wrong, with_changed_hash(early, Tick{2})).or_throw().desync.value().tick == Tick{2});
    CHECK(explain_desync(std::vector{late, tell("a", {})}, no_simulation).error().code ==
          ErrorCode::unsupported);
}

TEST_CASE("rules that differ are noted even where they changed nothing") {
    const std::vector files{tell("a", {}),
                            tell("b", {.info = {.name = "toy", .ticks_per_second = 4, .rules = {1, 0}}})};
    CHECK_CONTAINS(explain_desync(files, Toy::make)->notes.at(0), "b ran version 1 with rules");
}

TEST_CASE("a report says when the bad state was no longer kept") {
    CHECK_CONTAINS(report_on({tell("a", {.miscounts = 1, .is_told = true, .def = {.evidence_seconds = 1}})})
                       .explanation.back(),
                   "evidence_seconds");
}

TEST_CASE("a seek does not hide a known desync behind a keyframe") {
    ReplayPlayer player =
        *ReplayPlayer::open(tell("a", {.ticks = 130, .miscounts = 1, .is_told = true}), Toy::make);
    REQUIRE(player.seek(Tick{125}));
    CHECK(player.first_bad_tick() == Tick{6});
}
