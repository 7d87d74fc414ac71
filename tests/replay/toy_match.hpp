#pragma once

#include "lockhit/replay/player.hpp"
#include "lockhit/replay/recorder.hpp"
#include "lockhit/replay/verify.hpp"
#include "support/catch.hpp"
#include "support/replay_edit.hpp"
#include "support/toy.hpp"

#include <sstream>

namespace lockhit::test {

/// An order whose bytes add up to the tick's number, and at ticks 3 and 7 a seat that joins and leaves.
inline std::vector<Command> toy_commands(std::uint32_t tick) {
    const std::vector<std::uint8_t> bytes(tick, 1);
    std::vector<Command> commands{*Command::order(Seat{2}, tick, bytes)};
    if (tick == 3 || tick == 7) {
        commands.emplace_back(tick == 3 ? CommandKind::seat_joined : CommandKind::seat_left, Seat{5}, tick);
    }
    return commands;
}

inline Result<void> play_tick(Toy& toy, Recorder& recorder) {
    const std::vector<Command> commands = toy_commands(count(toy.tick()) + 1);
    toy.step(commands);
    return recorder.record(commands, toy);
}

inline Toy toy_at(std::uint32_t tick) {
    Toy toy;
    while (count(toy.tick()) < tick) {
        toy.step(toy_commands(count(toy.tick()) + 1));
    }
    return toy;
}

/// A whole replay. By default its chunks are the header, ticks 1 to 4, 5 to 8, 9 to 10, and the end.
inline std::string toy_replay(std::uint32_t first = 0, std::uint32_t last = 10, const RecorderDef& def = {}) {
    Toy toy = toy_at(first);
    std::ostringstream stream;
    Result<Recorder> recorder = Recorder::create(stream, toy, {{"map", "dunes"}}, def);
    REQUIRE(recorder);
    while (count(toy.tick()) < last) {
        REQUIRE(play_tick(toy, *recorder));
    }
    REQUIRE(recorder->finish());
    return stream.str();
}

/// A player that has been brought to a tick.
inline Result<ReplayPlayer> player_at(const std::string& replay, std::uint32_t tick,
                                      const SimulationFactory& factory = Toy::make) {
    Result<ReplayPlayer> player = ReplayPlayer::open(ReplaySource::bytes("toy", replay), factory);
    const Result<void> sought = player ? player->seek(Tick{tick}) : player.error();
    return sought ? std::move(player) : sought.error();
}

inline Verification verify_bytes(const std::string& replay, const SimulationFactory& factory = Toy::make,
                                 const VerifyDef& def = {}) {
    return verify(ReplaySource::bytes("toy", replay), factory, def);
}

/// Ticks 1 to `before`, a resume at `tick`, and on to `last`. `slip` is added to the total just before
/// tick 2.
inline std::string resumed_toy_replay(std::uint32_t before, std::uint32_t tick, std::uint32_t last,
                                      std::uint64_t slip = 0) {
    std::ostringstream stream;
    Toy toy;
    Recorder recorder = *Recorder::create(stream, toy, {}, {.keyframe_seconds = 3});
    while (count(toy.tick()) < before) {
        toy.total += toy.tick() == Tick{1} ? slip : 0;
        REQUIRE(play_tick(toy, recorder));
    }
    toy = toy_at(tick);
    REQUIRE(recorder.resume({Snapshot{toy}, ResumeReason::reconnected}));
    while (count(toy.tick()) < last) {
        REQUIRE(play_tick(toy, recorder));
    }
    REQUIRE(recorder.finish());
    return stream.str();
}

} // namespace lockhit::test
