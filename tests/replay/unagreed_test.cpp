#include "lockhit/replay/explain.hpp"
#include "lockhit/replay/summary.hpp"
#include "replay/toy_match.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// Ten ticks as a relay records them. From tick 4 to `last_tied` the odd seats are wrong, and the even ones
/// right.
std::string tied_replay(std::uint32_t last_tied, std::uint8_t seats = 2) {
    std::ostringstream stream;
    Toy start;
    Recorder recorder = *Recorder::create(stream, start);
    for (std::uint32_t tick = 1; tick <= 10; ++tick) {
        const std::uint64_t hash = toy_at(tick).hash();
        REQUIRE(recorder.record(Tick{tick}, toy_commands(tick),
                                tick >= 4 && tick <= last_tied ? unagreed_hash : hash));
        for (std::uint8_t seat = 0; tick == 4 && seat < seats; ++seat) {
            REQUIRE(recorder.add_evidence({Tick{4}, Seat{seat}, hash + seat % 2U, std::nullopt}, start));
        }
    }
    REQUIRE(recorder.finish());
    return stream.str();
}

} // namespace

TEST_CASE("ticks with no hash verify to the true state, and show which side of a tie was right") {
    for (const std::uint32_t last_tied : {6U, 10U}) {
        const Verification verdict = verify_bytes(tied_replay(last_tied), Toy::make,
                                                  {.pins = {.final_hash = toy_at(10).hash()}, .jobs = 2});
        CHECK(verdict.status == ReplayStatus::ok);
        CHECK(verdict.ticks == 10);
        CHECK(verdict.ticks_unagreed == last_tied - 3);
        CHECK(verdict.hashes_checked == 13 - last_tied);
        CHECK(verdict.final_hash == toy_at(10).hash());
        REQUIRE(verdict.ties.size() == 1);
        CHECK(verdict.ties[0].tick == Tick{4});
        CHECK(verdict.ties[0].right == std::vector{Seat{0}});
        CHECK(verdict.ties[0].wrong == std::vector{Seat{1}});
    }
    CHECK(verify_bytes(with_changed_hash(tied_replay(6), Tick{7})).first_bad_tick == Tick{7});
}

TEST_CASE("every seat of a large tie is judged") {
    const Verification verdict = verify_bytes(tied_replay(10, 40));
    REQUIRE(verdict.ties.size() == 1);
    CHECK(verdict.ties[0].right.size() == 20);
    CHECK(verdict.ties[0].wrong.size() == 20);
}

TEST_CASE("in format 1, a hash of zero is a hash") {
    ReplayParts parts{tied_replay(6)};
    parts.format = 1;
    const Verification verdict = verify_bytes(parts.sealed());
    CHECK(verdict.first_bad_tick == Tick{4});
    CHECK(verdict.ticks_unagreed == 0);
}

TEST_CASE("a tick with no hash can be sought, and gives a summary no last hash") {
    const Result<ReplayPlayer> player = player_at(tied_replay(10), 8);
    CHECK(player->simulation().hash() == toy_at(8).hash());
    CHECK(!player->first_bad_tick());
    const auto last_hash_of = [](const std::string& replay) {
        Reader reader = *ReplaySource::bytes("relay", replay).open();
        return summary_of(reader).last_hash;
    };
    CHECK(!last_hash_of(tied_replay(10)));
    CHECK(last_hash_of(tied_replay(9)) == toy_at(10).hash());
}

TEST_CASE("more jobs count the ticks with no hash as one job does") {
    const std::string replay = with_changed_tick(toy_replay(0, 40, {.keyframe_seconds = 1}), Tick{38},
                                                 [](StoredTick& tick) { tick.hash = unagreed_hash; });
    const Verification verdict = verify_bytes(replay, Toy::make, {.jobs = 3});
    CHECK(verdict.status == ReplayStatus::ok);
    CHECK(verdict.hashes_checked == 39);
}

TEST_CASE("a relay's file clears the right seat of a tie, and blames the wrong one") {
    const auto explain_with = [](const std::string& seats) {
        const std::vector files{ReplaySource::bytes("relay", tied_replay(10)),
                                ReplaySource::bytes("seat", seats)};
        return explain_desync(files, Toy::make).or_throw();
    };
    const DesyncFinding honest = explain_with(toy_replay());
    CHECK(!honest.desync);
    CHECK_CONTAINS(honest.notes.at(0),
                   "seat 0 was in a tie at tick 4, and replaying shows that it was right");
    CHECK_CONTAINS(honest.notes.at(1),
                   "seat 1 was in a tie at tick 4, and replaying shows that it was wrong");

    const DesyncReport report =
        explain_with(with_changed_hash(toy_replay(), Tick{4})).desync.value_or(DesyncReport{});
    CHECK(report.tick == Tick{4});
    CHECK(report.file == 1);
    CHECK(!report.is_tie);
}
