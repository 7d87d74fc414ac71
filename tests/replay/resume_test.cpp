#include "lockhit/replay/explain.hpp"
#include "replay/toy_match.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

std::string resumed_replay(std::uint32_t tick, std::uint64_t slip = 0) {
    return resumed_toy_replay(3, tick, 10, slip);
}

std::string resume_payload(std::uint32_t tick, std::uint8_t reason, const Simulation& state) {
    const std::vector<std::uint8_t> saved = Snapshot{state}.save();
    return '\1' + bytes_of(tick, 4) + bytes_of(reason, 1) + bytes_of(saved.size(), 4) +
           std::string{saved.begin(), saved.end()};
}

} // namespace

TEST_CASE("a resume chunk has the bytes that the format documents") {
    const ReplayParts::Chunk chunk = ReplayParts{resumed_replay(7)}.chunks.at(2);
    CHECK(chunk.type == 5);
    CHECK(chunk.payload == resume_payload(7, 1, toy_at(7)));
}

TEST_CASE("verifying starts again at a resume, and reports the gap") {
    for (std::uint32_t tick = 3; tick <= 10; ++tick) {
        CAPTURE(tick);
        const Verification verification = verify_bytes(resumed_replay(tick));
        CHECK(verification.status == (tick == 3 ? ReplayStatus::ok : ReplayStatus::incomplete));
        CHECK(verification.gap_after == (tick == 3 ? std::nullopt : std::optional{Tick{3}}));
        CHECK(verification.resumes == 1);
        CHECK(verification.ticks_skipped == tick - 3);
        CHECK(verification.ticks == 3 + 10 - tick);
        CHECK(verification.hashes_checked == verification.ticks);
        CHECK(verification.final_hash == (tick == 3 ? std::optional{toy_at(10).hash()} : std::nullopt));
    }
}

TEST_CASE("a forged state that is written as a resume is incomplete, and nothing after it is counted") {
    std::ostringstream stream;
    Toy toy;
    Recorder recorder = *Recorder::create(stream, toy);
    REQUIRE(play_tick(toy, recorder));
    toy.total += 1000;
    REQUIRE(recorder.resume({Snapshot{toy}, ResumeReason::repaired}));
    REQUIRE((play_tick(toy, recorder) && recorder.finish()));

    int shown = 0;
    const auto show = [&shown](const Simulation&) { ++shown; };
    const Verification verdict = verify_bytes(stream.str(), Toy::make, {.on_tick = show, .on_end = show});
    CHECK(verdict.status == ReplayStatus::incomplete);
    CHECK(verdict.message ==
          "after tick 1 it resumes at tick 1, from a snapshot that its own ticks do not prove");
    CHECK(shown == 1);
    CHECK(explain_desync(std::vector{ReplaySource::bytes("forged", stream.str())}, Toy::make)->has_gap);
}

TEST_CASE("a desync before a resume stands, and one after it is found") {
    CHECK(verify_bytes(resumed_replay(3, 1)).first_bad_tick == Tick{2});
    CHECK(verify_bytes(with_changed_hash(resumed_replay(7), Tick{8})).first_bad_tick == Tick{8});
}

TEST_CASE("a tick in a gap has no state, and those on both sides of it have") {
    const std::string replay = resumed_replay(7);
    CHECK(player_at(replay, 5).error().message ==
          "tick 5 is in a gap of the replay, which jumps from tick 3 to 7");
    for (const std::uint32_t tick : {3U, 7U, 9U}) {
        CHECK(player_at(replay, tick)->simulation().hash() == toy_at(tick).hash());
    }
}

TEST_CASE("a resume that goes back, disagrees with itself or is of other rules is corrupt") {
    const auto check_corrupt = [](const std::string& payload, const std::string& cause) {
        ReplayParts parts{resumed_replay(7)};
        parts.chunks[2].payload = payload;
        CHECK(verify_bytes(parts.sealed()).status == ReplayStatus::corrupt);
        CHECK_CONTAINS(verify_bytes(parts.sealed()).message, cause);
        CHECK(player_at(parts.sealed(), 7).error().code == ErrorCode::corrupt);
    };
    check_corrupt(resume_payload(2, 1, toy_at(2)), "goes back to tick 2 from tick 3");
    check_corrupt(resume_payload(7, 1, toy_at(6)), "of another tick");
    check_corrupt(resume_payload(7, 3, toy_at(7)), "unknown reason");
    check_corrupt(resume_payload(7, 1, toy_at(7)) + 'x', "left over");
    Toy stranger{{.name = "toy", .rules = {9}}};
    while (stranger.tick() < Tick{7}) {
        stranger.step({});
    }
    check_corrupt(resume_payload(7, 1, stranger), "stored for tick 7 is unusable");
}

TEST_CASE("a recorder refuses a resume that goes back, has other rules or comes after the end") {
    std::ostringstream stream;
    Recorder recorder = *Recorder::create(stream, toy_at(4));
    CHECK_CONTAINS(recorder.resume({Snapshot{toy_at(3)}}).error().message, "already at tick 4");
    REQUIRE(recorder.finish());
    CHECK_CONTAINS(recorder.resume({Snapshot{toy_at(5)}}).error().message, "finished");
    CHECK(verify_bytes(stream.str()).status == ReplayStatus::ok);

    const Snapshot stranger{Toy{{.name = "toy", .rules = {9}}}};
    CHECK_CONTAINS(Recorder::create(stream, Toy{})->resume({stranger}).error().message, "other rules");
}
