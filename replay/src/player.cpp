#include "lockhit/replay/player.hpp"

#include "errors.hpp"
#include "lockhit/replay/verify.hpp"
#include "playback.hpp"
#include "seek_index.hpp"

#include <algorithm>

namespace lockhit {
namespace {

using detail::Foothold;

/// How many ticks and resumes lie before a bookmark. A repair makes two of them for one tick.
std::uint64_t entries_before(const detail::Bookmark& bookmark) {
    return bookmark.counts.ticks + bookmark.counts.resumes;
}

/// The last foothold from which the state that the file first has for a tick can be reached, and the one
/// after.
std::pair<const Foothold*, const Foothold*> footholds_around(std::span<const Foothold> all, Tick tick) {
    auto next = std::partition_point(all.begin(), all.end(),
                                     [tick](const Foothold& each) { return each.tick < tick; });
    if (next != all.end() && next->tick == tick && (!next->is_resume || next->before.tick < tick)) {
        ++next;
    }
    return {next == all.begin() ? nullptr : &*(next - 1), next == all.end() ? nullptr : &*next};
}

} // namespace

struct ReplayPlayer::Playing {
    ReplaySource source;
    detail::Playback playback;
    std::optional<detail::Outline> outline{};

    bool step(Trace* trace) {
        detail::EntryKind entry = playback.advance(trace);
        while (entry == detail::EntryKind::keyframe) {
            entry = playback.advance(trace);
        }
        return entry != detail::EntryKind::end;
    }

    Result<void> find_outline_with(Tick tick) {
        // A file that stopped early may have grown since.
        if (!outline || (!outline->health && tick > outline->last_tick)) {
            Result<detail::Outline> found = detail::outline_of(source);
            if (!found) {
                return found.error();
            }
            outline = std::move(*found);
        }
        const Tick first = playback.reading().header().start.tick();
        if (tick >= first && tick <= outline->last_tick) {
            return {};
        }
        const std::string message =
            "tick " + std::to_string(count(tick)) + " is outside the replay, which holds ticks " +
            std::to_string(count(first)) + " to " + std::to_string(count(outline->last_tick));
        return !outline->health && tick > first ? outline->health.error().at(message) : Error{message};
    }

    Result<void> seek(Tick tick) {
        if (Result<void> found = find_outline_with(tick); !found) {
            return found;
        }
        const auto [from, next] = footholds_around(outline->footholds, tick);
        if (next != nullptr && next->before.tick < tick) {
            return Error{
                "tick " + std::to_string(count(tick)) + " is in a gap of the replay, which jumps from tick " +
                std::to_string(count(next->before.tick)) + " to " + std::to_string(count(next->tick))};
        }
        const detail::Reading& reading = playback.reading();
        const std::uint64_t first =
            from != nullptr ? entries_before(from->before) + (from->is_resume ? 1 : 0) : 0;
        const std::uint64_t last =
            first + (count(tick) - count(from != nullptr ? from->tick : reading.header().start.tick()));
        if (const std::uint64_t now = entries_before(reading.here());
            now < first || now > last || !playback.health()) {
            if (Result<void> started =
                    from != nullptr ? playback.start_from(from->before) : playback.rewind();
                !started) {
                return started;
            }
        }
        while (entries_before(reading.here()) < last && step(nullptr)) {
        }
        return playback.health();
    }
};

Result<ReplayPlayer> ReplayPlayer::open(ReplaySource source, const SimulationFactory& factory) {
    return detail::without_throwing(ErrorCode::corrupt, [&]() -> Result<ReplayPlayer> {
        Result<Reader> reader = source.open();
        if (!reader) {
            return reader.error();
        }
        std::unique_ptr<Playing> playing{
            new Playing{std::move(source), detail::Playback{std::move(*reader)}}};
        if (const Result<void> started = playing->playback.start(factory, default_max_tick_work); !started) {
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
        const bool stepped = playing_->step(trace);
        const Result<void>& health = playing_->playback.health();
        return health ? Result<bool>{stepped} : health.error();
    });
}

Simulation& ReplayPlayer::simulation() {
    return playing_->playback.simulation();
}

const Simulation& ReplayPlayer::simulation() const {
    return playing_->playback.simulation();
}

const ReplayHeader& ReplayPlayer::header() const {
    return playing_->playback.reading().header();
}

std::optional<Tick> ReplayPlayer::first_bad_tick() const {
    const std::optional<detail::HashMismatch>& mismatch = playing_->playback.mismatch();
    return mismatch ? std::optional{mismatch->tick} : std::nullopt;
}

} // namespace lockhit
