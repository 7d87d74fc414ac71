#include "lockhit/replay/player.hpp"

#include "failure.hpp"
#include "lockhit/replay/summary.hpp"
#include "playback.hpp"

namespace lockhit {
namespace {

/// The last stored state at or before a tick.
struct Foothold {
    Snapshot state;
    /// How many entries the reader gives before it, and up to the tick.
    std::uint64_t entries_before = 0;
    std::uint64_t entries_to_tick = 0;
};

std::uint64_t entries_given(const Reader& reader) {
    return reader.counts().ticks + reader.counts().resumes;
}

Error tick_outside(Reader& reader, Tick tick) {
    const ReplaySummary summary = summarize(reader);
    const Tick first = reader.header().start.tick();
    const std::string message = "tick " + std::to_string(count(tick)) +
                                " is outside the replay, which holds ticks " + std::to_string(count(first)) +
                                " to " + std::to_string(count(summary.last_tick));
    return summary.fault && tick > first ? summary.fault->at(message) : Error{message};
}

/// Those that the file has evidence of.
std::vector<Desync> desyncs_in(Result<Reader> reader) {
    std::vector<Desync> desyncs;
    if (reader) {
        reader->on_evidence([&desyncs](const Evidence& evidence) { desyncs.push_back(evidence.desync); });
        static_cast<void>(summarize(*reader));
    }
    return desyncs;
}

/// Reads up to the tick, simulating nothing. A keyframe between a desync and its repair would hide that
/// desync.
Result<Foothold> find_foothold(Reader reader, Tick tick, const std::vector<Desync>& desyncs) {
    Foothold found{reader.header().start};
    bool has_diverged = false;
    reader.on_keyframe([&](const Snapshot& state) {
        if (!has_diverged && state.tick() <= tick) {
            found = {state, entries_given(reader)};
        }
    });
    while (reader.tick() < tick) {
        const Tick before = reader.tick();
        const Result<std::optional<RecordedTick>> next = reader.next();
        if (!next || !*next) {
            break;
        }
        if (const Resume* const resume = (*next)->resume) {
            found = {resume->state, entries_given(reader)};
            has_diverged = false;
        }
        for (const Desync& desync : desyncs) {
            has_diverged = has_diverged || (desync.tick == (*next)->tick && desync.actual == (*next)->hash);
        }
        if (reader.tick() > tick) {
            return Error{"tick " + std::to_string(count(tick)) +
                         " is in a gap of the replay, which jumps from tick " +
                         std::to_string(count(before)) + " to " + std::to_string(count(reader.tick()))};
        }
    }
    if (reader.tick() != tick) {
        return tick_outside(reader, tick);
    }
    const std::uint64_t entries = entries_given(reader);
    // The tick's own keyframe comes after it.
    static_cast<void>(reader.next());
    found.entries_to_tick = entries;
    return found;
}

} // namespace

struct ReplayPlayer::Playing {
    ReplaySource source;
    Reader reader;
    detail::Playback playback{reader};

    Result<void> start_again(const Foothold& from) {
        Result<Reader> again = source.open();
        if (!again) {
            return again.error();
        }
        reader = std::move(*again);
        while (entries_given(reader) < from.entries_before) {
            if (const Result<std::optional<RecordedTick>> next = reader.next(); !next || !*next) {
                return Error{"the replay changed while it was being read", ErrorCode::io};
            }
        }
        return playback.start_from(from.state);
    }

    Result<void> seek(Tick tick) {
        Result<Reader> scout = source.open();
        const Result<Foothold> foothold =
            scout ? find_foothold(std::move(*scout), tick, desyncs_in(source.open())) : scout.error();
        if (!foothold) {
            return foothold.error();
        }
        const std::uint64_t here = entries_given(reader);
        if (here < foothold->entries_before || here > foothold->entries_to_tick || !playback.reading()) {
            if (Result<void> started = start_again(*foothold); !started) {
                return started;
            }
        }
        while (entries_given(reader) < foothold->entries_to_tick && playback.step()) {
        }
        return playback.reading();
    }
};

Result<ReplayPlayer> ReplayPlayer::open(ReplaySource source, const SimulationFactory& factory) {
    return detail::without_throwing(ErrorCode::corrupt, [&]() -> Result<ReplayPlayer> {
        Result<Reader> reader = source.open();
        if (!reader) {
            return reader.error();
        }
        std::unique_ptr<Playing> playing{new Playing{std::move(source), std::move(*reader)}};
        if (const Result<void> started = playing->playback.start(factory); !started) {
            return started.error();
        }
        return ReplayPlayer{std::move(playing)};
    });
}

ReplayPlayer::ReplayPlayer(std::unique_ptr<Playing> playing) : playing_{std::move(playing)} {}
ReplayPlayer::ReplayPlayer(ReplayPlayer&& other) noexcept = default;
ReplayPlayer& ReplayPlayer::operator=(ReplayPlayer&& other) noexcept = default;
ReplayPlayer::~ReplayPlayer() = default;

Result<void> ReplayPlayer::seek(Tick tick) {
    return detail::without_throwing(ErrorCode::corrupt, [&] { return playing_->seek(tick); });
}

Result<bool> ReplayPlayer::step(Trace* trace) {
    return detail::without_throwing(ErrorCode::corrupt, [&]() -> Result<bool> {
        detail::Playback& playback = playing_->playback;
        const bool stepped = playback.step(trace);
        return playback.reading() ? Result<bool>{stepped} : playback.reading().error();
    });
}

Simulation& ReplayPlayer::simulation() const {
    return playing_->playback.simulation();
}

const ReplayHeader& ReplayPlayer::header() const {
    return playing_->reader.header();
}

std::optional<Tick> ReplayPlayer::first_bad_tick() const {
    const std::optional<detail::HashMismatch>& mismatch = playing_->playback.mismatch();
    return mismatch ? std::optional{mismatch->tick} : std::nullopt;
}

} // namespace lockhit
