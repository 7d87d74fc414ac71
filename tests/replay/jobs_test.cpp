#include "replay/toy_match.hpp"

#include "lockhit/replay/summary.hpp"

#include <atomic>

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// Keyframes at ticks 12, 24, 36 and 48.
std::string replay_in_parts() {
    return toy_replay(0, 54, {.keyframe_seconds = 3});
}

std::string text_of(const Verification& verdict) {
    std::ostringstream text;
    text << to_string(verdict.status) << ' ' << verdict.ticks << ' ' << verdict.hashes_checked << ' '
         << verdict.resumes << ' ' << verdict.ticks_skipped << ' ' << verdict.keyframes_unchecked << ' '
         << verdict.final_hash.value_or(0) << ' ' << count(verdict.first_bad_tick.value_or(Tick{999})) << ' '
         << (verdict.failed_pin ? to_string(*verdict.failed_pin) : "-") << ' ' << verdict.message;
    return text.str();
}

/// With five jobs each part has a thread of its own, and with two they meet at a place that varies.
Verification verdict_of_any_jobs(const std::string& replay, const Pins& pins = {}) {
    Verification alone = verify_bytes(replay, Toy::make, {.pins = pins});
    for (const std::uint32_t jobs : {2U, 5U}) {
        CAPTURE(jobs);
        REQUIRE(text_of(verify_bytes(replay, Toy::make, {.pins = pins, .jobs = jobs})) == text_of(alone));
    }
    return alone;
}

/// It counts its ticks in a tally that it shares. With `forgets`, its result needs a count that it does not
/// walk.
class Counter final : public Simulation {
public:
    Counter(std::atomic<int>& tally, bool forgets)
        : Simulation{{.name = "counter", .ticks_per_second = 4}}, tally_{tally}, forgets_{forgets} {}

    int ticks_run = 0;

private:
    void run_tick(std::span<const Command> /*commands*/) override {
        ++tally_;
        ++ticks_run;
        sum_ += forgets_ ? ticks_run : 1;
    }
    void walk(StateWalker& walker) override { walker.value("sum", sum_); }

    std::atomic<int>& tally_;
    bool forgets_;
    std::int32_t sum_ = 0;
};

struct CountedMatch {
    explicit CountedMatch(bool forgets)
        : factory{[this, forgets](const SimulationInfo&) {
              return Result<std::unique_ptr<Simulation>>{std::make_unique<Counter>(tally, forgets)};
          }} {
        Counter counter{tally, forgets};
        std::ostringstream stream;
        Recorder recorder = *Recorder::create(stream, counter, {}, {.keyframe_seconds = 3});
        while (counter.tick() < Tick{54}) {
            counter.step({});
            REQUIRE(recorder.record({}, counter));
        }
        REQUIRE(recorder.finish());
        replay = stream.str();
        tally = 0;
    }

    std::atomic<int> tally = 0;
    SimulationFactory factory;
    std::string replay;
};

} // namespace

TEST_CASE("jobs share a replay's ticks, and run each of them once") {
    for (const std::uint32_t jobs : {1U, 2U, 3U, 100U}) {
        CountedMatch match{false};
        int ticks_of_last = 0;
        const auto note_end = [&](const Simulation& last) {
            ticks_of_last = static_cast<const Counter&>(last).ticks_run;
        };
        CHECK(verify_bytes(match.replay, match.factory, {.jobs = jobs, .on_end = note_end}).hashes_checked ==
              54);
        CHECK(match.tally == 54);
        CHECK(ticks_of_last == (jobs == 1 ? 54 : 6));
    }
}

TEST_CASE("state that escapes the snapshot makes no desync up when a replay is split") {
    CountedMatch match{true};
    CHECK(verify_bytes(match.replay, match.factory, {.jobs = 5}).status == ReplayStatus::ok);
    CHECK(match.tally > 54);
}

TEST_CASE("whoever watches the ticks is shown them all in order, with any number of jobs") {
    std::uint32_t shown = 0;
    const auto watch = [&shown](const Simulation& toy) { CHECK(count(toy.tick()) == ++shown); };
    CHECK(verify_bytes(replay_in_parts(), Toy::make, {.jobs = 5, .on_tick = watch}).status ==
          ReplayStatus::ok);
    CHECK(shown == 54);
}

TEST_CASE("any number of jobs finds the same first desync") {
    const std::string replay = replay_in_parts();
    CHECK(verdict_of_any_jobs(replay).final_hash == toy_at(54).hash());
    for (std::uint32_t tick = 1; tick <= 54; ++tick) {
        CAPTURE(tick);
        const std::string wrong = with_changed_hash(replay, Tick{tick});
        CHECK(verdict_of_any_jobs(wrong).first_bad_tick == Tick{tick});
        CHECK(verdict_of_any_jobs(wrong.substr(0, wrong.size() - 1)).first_bad_tick == Tick{tick});
        CHECK(verdict_of_any_jobs(with_changed_hash(wrong, Tick{3})).hashes_checked ==
              (tick == 3 ? 54 : std::min(tick, 3U)));
    }
}

TEST_CASE("parts that are each sound do not pass unless each ends in the next one's start") {
    for (const std::uint32_t seam : {12U, 24U, 48U}) {
        Toy toy;
        std::ostringstream stream;
        Recorder recorder = *Recorder::create(stream, toy, {}, {.keyframe_seconds = 3});
        while (toy.tick() < Tick{54}) {
            toy.total += count(toy.tick()) + 1 == seam ? 1000U : 0U;
            REQUIRE(play_tick(toy, recorder));
        }
        REQUIRE(recorder.finish());
        CHECK(verdict_of_any_jobs(stream.str()).first_bad_tick == Tick{seam});
    }
}

TEST_CASE("any number of jobs gives the same verdict on a cut, on damage and on a forged chunk") {
    const std::string replay = replay_in_parts();
    const ReplayParts parts{replay};
    for (std::size_t index = 0; index < parts.chunks.size(); ++index) {
        CAPTURE(index);
        const ReplayParts::Chunk& chunk = parts.chunks[index];
        for (const std::size_t at : {chunk.begin, chunk.begin + 20, chunk.end - 1}) {
            CHECK(verdict_of_any_jobs(replay.substr(0, at)).hashes_checked == parts.ticks_within(at));
            std::string damaged = replay;
            damaged[at] ^= 4;
            CHECK(verdict_of_any_jobs(damaged).status == ReplayStatus::corrupt);
        }
        ReplayParts dropped = parts;
        dropped.chunks.erase(dropped.chunks.begin() + static_cast<std::ptrdiff_t>(index));
        CHECK(verdict_of_any_jobs(dropped.sealed()).status != ReplayStatus::ok);
    }
}

TEST_CASE("a keyframe with the right hash is corrupt if it is not the re-simulated state") {
    // A hash covers no names, so this state has the toy's.
    const std::vector<std::uint8_t> saved = Snapshot{toy_at(24)}.save();
    std::string body{saved.begin(), saved.end() - 8};
    body.replace(body.find("total"), 5, "score");
    std::string state;
    append_sealed(state, body);

    ReplayParts parts{replay_in_parts()};
    ReplayParts::Chunk& keyframe = parts.chunks.at(8);
    REQUIRE(keyframe.type == ReplayParts::keyframe_type);
    keyframe.payload =
        '\1' + bytes_of(24, 4) + '\0' + bytes_of(state.size(), 4) + bytes_of(state.size(), 4) + state;
    parts.chunks.pop_back();
    const Verification verdict = verdict_of_any_jobs(parts.sealed());
    CHECK(verdict.message ==
          "damaged at byte " + std::to_string(keyframe.begin) + ": a keyframe is not the state of tick 24");
    CHECK(verdict.hashes_checked == 24);
}

TEST_CASE("a keyframe is not loaded after a verdict, for a summary, or to seek past it") {
    // Loading this one would stop the reading at tick 24.
    ReplayParts parts{replay_in_parts()};
    ReplayParts::Chunk& keyframe = parts.chunks.at(8);
    REQUIRE(keyframe.type == ReplayParts::keyframe_type);
    const std::size_t size = keyframe.payload.size() - 14;
    keyframe.payload =
        '\1' + bytes_of(24, 4) + '\0' + bytes_of(size, 4) + bytes_of(size, 4) + std::string(size, 'x');
    const std::string replay = parts.sealed();
    const std::string damage = "damaged at byte " + std::to_string(keyframe.begin);
    CHECK_CONTAINS(verdict_of_any_jobs(replay).message, damage);
    CHECK(verdict_of_any_jobs(replay).ticks == 24);

    CHECK(verdict_of_any_jobs(replay, {.rules_hash = 1}).ticks == 54);
    CHECK(verdict_of_any_jobs(with_changed_hash(replay, Tick{3})).ticks == 54);
    Reader reader = *ReplaySource::bytes("toy", replay).open();
    CHECK(summary_of(reader).last_tick == Tick{54});
    CHECK(player_at(replay, 40));
    CHECK_CONTAINS(player_at(replay, 30).error().message, damage);

    ReplayPlayer astray = player_at(with_changed_hash(replay, Tick{3}), 5).or_throw();
    while (astray.step().or_throw()) {
    }
    CHECK(astray.simulation().tick() == Tick{54});
}

TEST_CASE("any number of jobs treats resumes and pins alike") {
    const Pins outcome{.final_hash = toy_at(54).hash()};
    for (const std::uint32_t before : {5U, 24U, 30U, 50U}) {
        CAPTURE(before);
        const std::string gapped = resumed_toy_replay(before, before + 3, 54);
        CHECK(verdict_of_any_jobs(gapped).hashes_checked == 51);
        CHECK(verdict_of_any_jobs(gapped, outcome).failed_pin == PinFailure::unproved);
        CHECK(verdict_of_any_jobs(resumed_toy_replay(before, before, 54), outcome).status ==
              ReplayStatus::ok);
    }
    CHECK(verdict_of_any_jobs(replay_in_parts(), {.final_hash = 1}).failed_pin == PinFailure::final_hash);
}

TEST_CASE("a source or a factory that fails on another thread leaves the verdict to the first") {
    std::atomic<int> calls = 0;
    const auto only_once = [&calls](const SimulationInfo& info) {
        return calls++ == 0 ? Toy::make(info) : throw std::bad_alloc{};
    };
    CHECK(verify_bytes(replay_in_parts(), only_once, {.jobs = 3}).status == ReplayStatus::ok);
    CHECK(calls == 3);

    const ReplaySource bytes = ReplaySource::bytes("toy", replay_in_parts());
    for (const int allowed : {1, 2}) {
        calls = 0;
        const ReplaySource scarce{"toy", [&] { return calls++ < allowed ? bytes.open() : Error{"no more"}; }};
        CHECK(verify(scarce, Toy::make, {.jobs = 3}).status == ReplayStatus::ok);
    }
}
