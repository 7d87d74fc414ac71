#include "replay/toy_match.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace lockhit;
using namespace lockhit::test;

namespace {

std::uint64_t total_of(const Result<ReplayPlayer>& state) {
    REQUIRE(state);
    return static_cast<const Toy&>(state->simulation()).total;
}

void check_desync(const std::string& replay, std::uint32_t tick) {
    const Verification verification = verify_bytes(replay);
    CHECK(verification.status == ReplayStatus::desync);
    CHECK(verification.first_bad_tick == Tick{tick});
    CHECK(verification.hashes_checked == tick);
    CHECK(!verification.final_hash);
    CHECK_CONTAINS(verification.message, "tick " + std::to_string(tick) + ' ');
}

} // namespace

TEST_CASE("a replay that starts at any tick verifies, with one hash for each tick") {
    for (std::uint32_t first = 0; first <= 10; ++first) {
        const Verification verification = verify_bytes(toy_replay(first, 10));
        CHECK(verification.status == ReplayStatus::ok);
        CHECK(verification.ticks == 10 - first);
        CHECK(verification.hashes_checked == 10 - first);
        CHECK(verification.final_hash == toy_at(10).hash());
        CHECK(!verification.first_bad_tick);
        CHECK(verification.message.empty());
    }
}

TEST_CASE("a changed hash or command with good checksums is a desync at exactly its tick") {
    const std::string replay = toy_replay();
    for (std::uint32_t tick = 1; tick <= 10; ++tick) {
        CAPTURE(tick);
        CHECK(with_changed_tick(replay, Tick{tick}, [](StoredTick&) {}) == replay);
        check_desync(with_changed_hash(replay, Tick{tick}), tick);
        check_desync(
            with_changed_tick(replay, Tick{tick}, [](StoredTick& stored) { stored.commands[0] = Command{}; }),
            tick);
    }
    CHECK(verify_bytes(with_changed_hash(replay, Tick{2})).ticks == 10);
}

TEST_CASE("the hashes in the header and the end chunk are checked too") {
    ReplayParts start{toy_replay()};
    std::string& header = start.chunks.front().payload;
    header.at(header.find(bytes_of(Toy{}.hash(), 8))) ^= 1;
    check_desync(start.sealed(), 0);

    ReplayParts end{toy_replay()};
    end.chunks.back().payload[5] ^= 1;
    check_desync(end.sealed(), 10);
}

TEST_CASE("a desync stands whatever follows it") {
    const std::string replay = with_changed_hash(toy_replay(), Tick{4});
    const std::string first_second = replay.substr(0, ReplayParts{replay}.chunks[1].end);
    check_desync(first_second, 4);
    check_desync(first_second + std::string(100, 'x'), 4);
    check_desync(with_changed_hash(replay, Tick{9}), 4);
}

TEST_CASE("a write to the state between two steps is a desync at the second") {
    std::ostringstream stream;
    Toy toy;
    Recorder recorder = *Recorder::create(stream, toy);
    while (toy.tick() < Tick{10}) {
        toy.total += toy.tick() == Tick{5} ? 1U : 0U;
        REQUIRE(play_tick(toy, recorder));
    }
    REQUIRE(recorder.finish());
    check_desync(stream.str(), 6);
}

TEST_CASE("a simulation that the factory does not make is unsupported, and rules it refuses are corrupt") {
    const auto verdict = [](const SimulationInfo& info, const SimulationFactory& factory) {
        std::ostringstream stream;
        REQUIRE(Recorder::create(stream, Toy{info})->finish());
        return verify_bytes(stream.str(), factory);
    };
    const SimulationInfo newer{.name = "toy", .behaviour_version = 2, .rules = {1}};
    CHECK(verdict({.name = "chess", .rules = {1}}, Toy::make).status == ReplayStatus::unsupported);
    CHECK(verdict(newer, Toy::make).message == "only version 1 of the toy is known");
    CHECK(verdict({.name = "toy"}, Toy::make).status == ReplayStatus::corrupt);

    const Verification careless =
        verdict(newer, [](const SimulationInfo&) { return Toy::make(Toy::usual_info()); });
    CHECK(careless.status == ReplayStatus::unsupported);
    CHECK_CONTAINS(careless.message, "needs \"toy\" version 2");
    CHECK(verdict(newer, [](const SimulationInfo&) { return std::unique_ptr<Simulation>{}; }).status ==
          ReplayStatus::unsupported);
}

TEST_CASE("an exception from the game's code is no verdict on the file") {
    const SimulationFactory throwing = [](const SimulationInfo&) -> Result<std::unique_ptr<Simulation>> {
        throw std::runtime_error{"no\nluck"};
    };
    const Verification verification = verify_bytes(toy_replay(), throwing);
    CHECK(verification.status == ReplayStatus::unchecked);
    CHECK(!verification.unreadable);
    CHECK_CONTAINS(verification.message, "no\\x0aluck");

    CHECK_CONTAINS(player_at(toy_replay(), 1, throwing).error().message, "luck");
    CHECK(player_at(toy_replay(), 1, throwing).error().code == ErrorCode::io);
    const auto failing = [](const SimulationInfo&) { return Error{"no map file", ErrorCode::io}; };
    CHECK(verify_bytes(toy_replay(), failing).status == ReplayStatus::unchecked);
}

TEST_CASE("a reader that has moved on is refused, not blamed for a desync") {
    std::istringstream stream{toy_replay()};
    Reader reader = *Reader::open(stream);
    REQUIRE(reader.next());
    CHECK_CONTAINS(verify(std::move(reader), Toy::make).message, "past the start");
}

TEST_CASE("progress is told the end of each chunk of ticks") {
    std::istringstream stream{toy_replay()};
    const ReplayParts parts{stream.str()};
    std::vector<std::uint64_t> told;
    CHECK(verify(Reader::open(stream), Toy::make,
                 {.progress = [&told](std::uint64_t bytes) { told.push_back(bytes); }})
              .status == ReplayStatus::ok);
    CHECK(told == std::vector<std::uint64_t>{parts.chunks[1].end, parts.chunks[2].end, parts.chunks[3].end});
}

TEST_CASE("the state at tick N is the state once N ticks have run") {
    for (std::uint32_t tick = 2; tick <= 10; ++tick) {
        const Result<ReplayPlayer> state = player_at(toy_replay(2, 10), tick);
        CHECK(total_of(state) == tick * (tick + 1) / 2);
        CHECK(state->simulation().tick() == Tick{tick});
        CHECK(!state->first_bad_tick());
    }
}

TEST_CASE("a state at or past a desync says so") {
    const std::string replay = with_changed_hash(toy_replay(), Tick{6});
    CHECK(!player_at(replay, 5)->first_bad_tick());
    CHECK(player_at(replay, 6)->first_bad_tick() == Tick{6});
    CHECK(player_at(replay, 10)->first_bad_tick() == Tick{6});
    CHECK(total_of(player_at(replay, 10)) == 55);
}

TEST_CASE("a tick outside a replay is an error that names the range") {
    const std::string replay = toy_replay(2, 10);
    CHECK(player_at(replay, 1).error().message == "tick 1 is outside the replay, which holds ticks 2 to 10");
    CHECK_CONTAINS(player_at(replay, 11).error().message, "holds ticks 2 to 10");

    const std::string cut = replay.substr(0, ReplayParts{replay}.chunks[1].end + 3);
    CHECK(total_of(player_at(cut, 6)) == 21);
    CHECK(player_at(cut, 7).error().code == ErrorCode::incomplete);
    CHECK_CONTAINS(player_at(cut, 7).error().message, "holds ticks 2 to 6");
}

TEST_CASE("a tick past the limit on work is unsupported, and never a desync") {
    // The toy's work is its commands, of which tick 3 is the first to have two.
    CHECK(verify_bytes(toy_replay(), Toy::make, {.max_tick_work = 2}).status == ReplayStatus::ok);
    const Verification verdict =
        verify_bytes(with_changed_hash(toy_replay(), Tick{3}), Toy::make, {.max_tick_work = 1});
    CHECK(verdict.status == ReplayStatus::unsupported);
    CHECK(verdict.hashes_checked == 2);
    CHECK_CONTAINS(verdict.message, "tick 3 is past the limit");
}

#ifdef __GLIBC__
TEST_CASE("a replay ten times as long takes no more memory to verify") {
    const auto peak_of = [](std::uint32_t ticks) {
        Toy toy;
        std::stringstream stream;
        Recorder recorder = *Recorder::create(stream, toy, {}, {.keyframe_seconds = 10, .evidence_bytes = 0});
        while (count(toy.tick()) < ticks) {
            toy.step(toy_commands(1));
            static_cast<void>(recorder.record(toy_commands(1), toy));
        }
        const auto in_use = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
        const std::size_t before = in_use();
        std::size_t peak = before;
        const VerifyDef def{.progress = [&](std::uint64_t) { peak = std::max(peak, in_use()); }};
        CHECK(verify(Reader::open(stream), Toy::make, def).hashes_checked == ticks);
        return peak - before;
    };
    const std::size_t short_peak = peak_of(2'000);
    CHECK(peak_of(20'000) <= short_peak + 4096);
}
#endif
