#include "lockhit/replay/player.hpp"

#include "base/propagate.hpp"
#include "errors.hpp"
#include "lockhit/replay/verify.hpp"
#include "playback.hpp"
#include "seek_index.hpp"

#include <algorithm>

namespace lockhit {
namespace {

using detail::SeekPoint;
using detail::tick_text;

/// How many ticks and resumes lie before a bookmark. A repair makes two of them for one tick.
std::uint64_t entries_before(const detail::Bookmark& bookmark) {
    return bookmark.counts.ticks + bookmark.counts.resumes;
}

/// The seek points before and after a tick. If a repair gives the tick two states, the first counts.
std::pair<const SeekPoint*, const SeekPoint*> points_around(std::span<const SeekPoint> all, Tick tick) {
    auto next = std::partition_point(all.begin(), all.end(),
                                     [tick](const SeekPoint& each) { return each.tick < tick; });
    if (next != all.end() && next->tick == tick && (!next->is_resume || next->before.tick < tick)) {
        ++next;
    }
    return {next == all.begin() ? nullptr : &*(next - 1), next == all.end() ? nullptr : &*next};
}

} // namespace

struct ReplayPlayer::Impl {
    ReplaySource source;
    detail::Playback playback;
    std::optional<detail::SeekIndex> index{};

    template <class Action>
    auto guarded(const Action& action) -> decltype(action()) {
        auto outcome = detail::without_throwing(ErrorCode::io, action);
        if (!outcome && outcome.error().code == ErrorCode::io) {
            playback.fail(outcome.error());
        }
        return outcome;
    }

    bool step(Trace* trace) {
        detail::EntryKind entry = playback.advance(trace);
        while (entry == detail::EntryKind::keyframe) {
            entry = playback.advance(trace);
        }
        return entry != detail::EntryKind::end;
    }

    Result<void> ensure_index_covers(Tick tick) {
        // A file that stopped early may have grown since.
        if (!index || (!index->status && tick > index->last_tick)) {
            Result<detail::SeekIndex> found = detail::build_seek_index(source);
            LOCKHIT_RETURN_IF_ERROR(found);
            index = std::move(*found);
        }
        const Tick first = playback.entries().header().start.tick();
        if (tick >= first && tick <= index->last_tick) {
            return {};
        }
        const std::string message = "tick " + tick_text(tick) + " is outside the replay, which holds ticks " +
                                    tick_text(first) + " to " + tick_text(index->last_tick);
        return !index->status && tick > first ? index->status.error().at(message) : Error{message};
    }

    Result<void> seek(Tick tick) {
        LOCKHIT_RETURN_IF_ERROR(ensure_index_covers(tick));
        const auto [from, next] = points_around(index->points, tick);
        if (next != nullptr && next->before.tick < tick) {
            return Error{"tick " + tick_text(tick) + " is in a gap of the replay, which jumps from tick " +
                         tick_text(next->before.tick) + " to " + tick_text(next->tick)};
        }
        const detail::EntryReader& entries = playback.entries();
        const std::uint64_t first =
            from != nullptr ? entries_before(from->before) + (from->is_resume ? 1 : 0) : 0;
        const std::uint64_t last =
            first + (count(tick) - count(from != nullptr ? from->tick : entries.header().start.tick()));
        if (const std::uint64_t now = entries_before(entries.here());
            now < first || now > last || !playback.status()) {
            LOCKHIT_RETURN_IF_ERROR(from != nullptr ? playback.start_from(from->before) : playback.rewind());
        }
        while (entries_before(entries.here()) < last && step(nullptr)) {
        }
        return playback.status();
    }
};

Result<ReplayPlayer> ReplayPlayer::open(ReplaySource source, const SimulationFactory& factory) {
    return detail::without_throwing(ErrorCode::io, [&]() -> Result<ReplayPlayer> {
        Result<Reader> reader = source.open();
        LOCKHIT_RETURN_IF_ERROR(reader);
        std::unique_ptr<Impl> impl{new Impl{std::move(source), detail::Playback{std::move(*reader)}}};
        LOCKHIT_RETURN_IF_ERROR(impl->playback.start(factory, default_max_tick_work));
        return ReplayPlayer{std::move(impl)};
    });
}

ReplayPlayer::ReplayPlayer(std::unique_ptr<Impl> impl) : impl_{std::move(impl)} {}
ReplayPlayer::ReplayPlayer(ReplayPlayer&& other) noexcept = default;
ReplayPlayer& ReplayPlayer::operator=(ReplayPlayer&& other) noexcept = default;
ReplayPlayer::~ReplayPlayer() = default;

Result<void> ReplayPlayer::seek(Tick tick) {
    return impl_->guarded([&] { return impl_->seek(tick); });
}

Result<bool> ReplayPlayer::step(Trace* trace) {
    return impl_->guarded([&]() -> Result<bool> {
        const bool stepped = impl_->step(trace);
        const Result<void>& status = impl_->playback.status();
        return status ? Result<bool>{stepped} : status.error();
    });
}

Simulation& ReplayPlayer::simulation() {
    return impl_->playback.simulation();
}

const Simulation& ReplayPlayer::simulation() const {
    return impl_->playback.simulation();
}

const ReplayHeader& ReplayPlayer::header() const {
    return impl_->playback.entries().header();
}

std::optional<Tick> ReplayPlayer::first_bad_tick() const {
    const std::optional<detail::HashMismatch>& mismatch = impl_->playback.mismatch();
    return mismatch ? std::optional{mismatch->tick} : std::nullopt;
}

} // namespace lockhit
