#include "toy_match.hpp"

#include "lockhit/replay/player.hpp"
#include "lockhit/replay/summary.hpp"

using namespace lockhit;
using namespace lockhit::test;

namespace {

/// The toy runs 4 ticks a second, so this has keyframes at ticks 120, 240 and 360.
const std::string& long_replay() {
    static const std::string replay = toy_replay(0, 400);
    return replay;
}

std::size_t place_of_keyframe(const ReplayParts& parts, std::size_t which) {
    std::size_t place = 0;
    while (parts.chunks.at(place).type != ReplayParts::keyframe_type || which-- != 0) {
        ++place;
    }
    return place;
}

} // namespace

TEST_CASE("a keyframe is written every 30 seconds of play") {
    Reader reader = *ReplaySource::bytes("long", long_replay()).open();
    std::vector<Tick> ticks;
    reader.on_keyframe([&ticks](const Snapshot& state) { ticks.push_back(state.tick()); });
    CHECK(!summary_of(reader).fault);
    CHECK(ticks == std::vector{Tick{120}, Tick{240}, Tick{360}});
    CHECK(reader.counts().keyframes == 3);
    CHECK(verify_bytes(long_replay()).hashes_checked == 400);
}

TEST_CASE("seeking either way gives the tick's state, and simulates only from the nearest keyframe") {
    ReplayPlayer player = *ReplayPlayer::open(ReplaySource::bytes("long", long_replay()), Toy::make);
    const Toy& toy = static_cast<const Toy&>(player.simulation());
    const std::vector<std::pair<std::uint32_t, std::uint64_t>> ticks_and_steps{
        {399, 39}, {400, 1}, {400, 0}, {121, 1}, {130, 9}, {120, 0}, {0, 0}, {239, 119}, {241, 1}};
    for (const auto& [tick, steps] : ticks_and_steps) {
        const std::uint64_t before = toy.steps_run;
        REQUIRE(player.seek(Tick{tick}));
        CHECK(toy.total == std::uint64_t{tick} * (tick + 1) / 2);
        CHECK(toy.hash() == toy_at(tick).hash());
        CHECK(toy.steps_run - before == steps);
    }
    CHECK(!player.seek(Tick{401}));
    CHECK(*player.step());
    CHECK(toy.tick() == Tick{242});
    CHECK(!player.first_bad_tick());
}

TEST_CASE("a keyframe that is not its tick's state, or an index that lacks one, is corrupt") {
    const auto message_of = [](const ReplayParts& parts) {
        const Verification verdict = verify_bytes(parts.sealed());
        CHECK(verdict.status == ReplayStatus::corrupt);
        return verdict.message;
    };
    const ReplayParts sound{long_replay()};
    const std::size_t first = place_of_keyframe(sound, 0);

    ReplayParts parts = sound;
    parts.chunks[first].payload = sound.chunks[place_of_keyframe(sound, 1)].payload;
    CHECK_CONTAINS(message_of(parts), "not the state of tick 120");
    parts.chunks[first].payload.replace(1, 4, bytes_of(120, 4));
    CHECK_CONTAINS(message_of(parts), "not the state of tick 120");

    parts = sound;
    parts.chunks[first].payload.replace(6, 4, bytes_of(0x7FFF'FFFF, 4));
    CHECK_CONTAINS(message_of(parts), "claims a state of 2147483647 bytes");

    parts = sound;
    parts.chunks.erase(parts.chunks.begin() + static_cast<std::ptrdiff_t>(first));
    CHECK_CONTAINS(message_of(parts), "index");

    for (std::size_t at = 0; at < sound.chunks[first].payload.size(); ++at) {
        parts = sound;
        parts.chunks[first].payload[at] ^= 0x41;
        CHECK(verify_bytes(parts.sealed()).status == ReplayStatus::corrupt);
    }
}

TEST_CASE("only the first seek reads the whole file") {
    int opened = 0;
    const ReplaySource bytes = ReplaySource::bytes("long", long_replay());
    const ReplaySource counted{"long", [&] {
                                   ++opened;
                                   return bytes.open();
                               }};
    ReplayPlayer player = *ReplayPlayer::open(counted, Toy::make);
    for (const std::uint32_t tick : {399U, 5U, 250U, 121U}) {
        REQUIRE(player.seek(Tick{tick}));
    }
    CHECK(opened == 2);
}

TEST_CASE("seeking from any tick to any other finds its first state, among keyframes, resumes and a cut") {
    // Keyframes are every 12 ticks. The first resume is at one, and the second jumps over one.
    for (const auto& [before, after] : {std::pair{12U, 12U}, std::pair{10U, 15U}}) {
        std::string replay = resumed_toy_replay(before, after, 28);
        replay.pop_back();
        ReplayPlayer player = *ReplayPlayer::open(ReplaySource::bytes("toy", replay), Toy::make);
        for (std::uint32_t pair = 0; pair < 30 * 30; ++pair) {
            for (const std::uint32_t tick : {pair / 30, pair % 30}) {
                const bool is_held = tick <= before || (tick >= after && tick <= 28);
                REQUIRE(static_cast<bool>(player.seek(Tick{tick})) == is_held);
                REQUIRE((!is_held ||
                         static_cast<const Toy&>(player.simulation()).total == tick * (tick + 1) / 2));
            }
        }
        CHECK(!player.first_bad_tick());
    }
    const std::string repaired = resumed_toy_replay(12, 12, 28, 1000);
    CHECK(static_cast<const Toy&>(player_at(repaired, 12)->simulation()).total == 1078);
    CHECK(static_cast<const Toy&>(player_at(repaired, 13)->simulation()).total == 91);
}
