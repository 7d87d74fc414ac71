#include "parallel_verifier.hpp"

#include "base/propagate.hpp"
#include "errors.hpp"
#include "seek_index.hpp"

#include <algorithm>
#include <utility>

namespace lockhit::detail {

ParallelVerifier::ParallelVerifier(const ReplaySource& source, const SimulationFactory& factory,
                                   const VerifyDef& def)
    : source_{source}, factory_{factory}, def_{def} {
    // Ties are judged by the caller alone. A relay writes no keyframes, so its files lose nothing by this.
    if (const Result<SeekIndex> index = build_seek_index(source); index && !index->has_unagreed_ticks) {
        for (const SeekPoint& point : index->points) {
            if (!point.is_resume) {
                starts_.push_back(point.before);
            }
        }
    }
    first_claimed_ = starts_.size();
    const std::size_t wanted = std::min<std::size_t>(def.jobs - 1, starts_.size());
    threads_.reserve(wanted);

    const std::lock_guard lock{mutex_};
    // A system may have no more threads to give, or none at all.
    static_cast<void>(without_throwing(ErrorCode::io, [&] {
        for (; threads_.size() < wanted; --first_claimed_) {
            threads_.emplace_back([this, segment = first_claimed_ - 1] {
                if (!without_throwing(ErrorCode::io, [&] { return work_from(segment); })) {
                    abandoned_ = true;
                }
            });
        }
        return Result<void>{};
    }));
}

ParallelVerifier::~ParallelVerifier() {
    abandoned_ = true;
    wait();
}

std::unique_ptr<Playback> ParallelVerifier::take_over_at(const Bookmark& keyframe) {
    {
        const std::lock_guard lock{mutex_};
        callers_offset_ = keyframe.chunk.offset;
        if (first_claimed_ == starts_.size() || starts_[first_claimed_].chunk != keyframe.chunk) {
            return nullptr;
        }
    }
    wait();
    return abandoned_ ? nullptr : std::move(last_);
}

std::optional<std::size_t> ParallelVerifier::claim() {
    const std::lock_guard lock{mutex_};
    if (first_claimed_ == 0 || starts_[first_claimed_ - 1].chunk.offset <= callers_offset_) {
        return std::nullopt;
    }
    return --first_claimed_;
}

Result<void> ParallelVerifier::work_from(std::size_t first_segment) {
    std::unique_ptr<Playback> playback;
    for (std::optional<std::size_t> segment = first_segment; segment; segment = claim()) {
        if (!playback) {
            Result<Reader> reader = source_.open();
            LOCKHIT_RETURN_IF_ERROR(reader);
            playback = std::make_unique<Playback>(std::move(*reader));
            LOCKHIT_RETURN_IF_ERROR(playback->start(factory_, def_.max_tick_work));
        }
        if (!is_clean(*playback, *segment)) {
            return Error{};
        }
        bytes_checked_ += playback->entries().before_state().chunk.offset - starts_[*segment].chunk.offset;
        if (*segment + 1 == starts_.size()) {
            last_ = std::exchange(playback, nullptr);
        }
    }
    return {};
}

bool ParallelVerifier::is_clean(Playback& playback, std::size_t segment) {
    const EntryReader& entries = playback.entries();
    const bool is_last = segment + 1 == starts_.size();
    if (!playback.start_from(starts_[segment])) {
        return false;
    }
    while (!abandoned_) {
        const EntryKind entry = playback.advance();
        if (playback.mismatch() || (entry == EntryKind::resume && !playback.is_resume_proved())) {
            return false;
        }
        if (entry == EntryKind::tick && def_.on_any_tick) {
            def_.on_any_tick(playback.simulation());
        }
        if (entry == EntryKind::keyframe && !is_last &&
            entries.before_state().chunk == starts_[segment + 1].chunk) {
            return true;
        }
        if (entry == EntryKind::end) {
            // A cut or damage stops every reader alike.
            return is_last && (playback.status() ||
                               (!entries.status() && entries.status().error().code != ErrorCode::io));
        }
    }
    return false;
}

void ParallelVerifier::wait() {
    for (std::thread& thread : threads_) {
        thread.join();
    }
    threads_.clear();
}

} // namespace lockhit::detail
