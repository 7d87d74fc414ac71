#include "lockhit/replay/verify.hpp"

#include "failure.hpp"
#include "lockhit/replay/summary.hpp"
#include "playback.hpp"

namespace lockhit {
namespace {

Error tick_outside(Reader& reader, Tick tick) {
    const ReplaySummary summary = summarize(reader);
    const Tick first = reader.header().start.tick();
    const std::string message = "tick " + std::to_string(count(tick)) +
                                " is outside the replay, which holds ticks " + std::to_string(count(first)) +
                                " to " + std::to_string(count(summary.last_tick));
    return summary.fault && tick > first ? summary.fault->at(message) : Error{message};
}

Result<ReplayedState> play_to(Reader& reader, Tick tick, const SimulationFactory& factory) {
    detail::Playback playback{reader};
    if (const Result<void> started = playback.start(factory); !started) {
        return started.error();
    }
    Tick before = reader.tick();
    while (reader.tick() < tick && playback.step()) {
        if (reader.tick() > tick) {
            return Error{"tick " + std::to_string(count(tick)) +
                         " is in a gap of the replay, which jumps from tick " +
                         std::to_string(count(before)) + " to " + std::to_string(count(reader.tick()))};
        }
        before = reader.tick();
    }
    if (!playback.reading() && reader.tick() != before) {
        return playback.reading().error();
    }
    if (reader.tick() != tick) {
        return tick_outside(reader, tick);
    }
    const std::optional<detail::HashMismatch>& mismatch = playback.mismatch();
    return ReplayedState{playback.take_simulation(), mismatch ? std::optional{mismatch->tick} : std::nullopt};
}

} // namespace

Result<ReplayedState> state_at(Result<Reader> reader, Tick tick, const SimulationFactory& factory) {
    if (!reader) {
        return reader.error();
    }
    return detail::without_throwing(ErrorCode::corrupt, [&] { return play_to(*reader, tick, factory); });
}

} // namespace lockhit
