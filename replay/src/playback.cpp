#include "playback.hpp"

#include "errors.hpp"
#include "lockhit/state/dump.hpp"

namespace lockhit::detail {

Result<void> Playback::start(const SimulationFactory& factory, std::uint64_t max_tick_work) {
    const ReplayHeader& header = entries_.header();
    const SimulationInfo& wanted = header.simulation;
    if (first_.counts.ticks != 0 || first_.counts.resumes != 0) {
        return Error{"the reader is past the start of the replay: open it again"};
    }
    Result<std::unique_ptr<Simulation>> made = factory(wanted);
    if (!made) {
        // Any other refusal is of the file's rules.
        const ErrorCode code = made.error().code;
        return code == ErrorCode::unsupported || code == ErrorCode::io
                   ? made.error()
                   : Error{made.error().message, ErrorCode::corrupt};
    }
    simulation_ = std::move(*made);
    if (!simulation_ || simulation_->info().name != wanted.name ||
        simulation_->info().behaviour_version != wanted.behaviour_version ||
        simulation_->info().rules != wanted.rules) {
        return Error{"the replay needs " + in_quotes(wanted.name) + " version " +
                         std::to_string(wanted.behaviour_version) +
                         " with the rules that it carries, and the factory did not make that",
                     ErrorCode::unsupported};
    }
    // This is the simulation that the header asked for, so what does not suit it is the file's fault.
    if (const std::uint32_t rate = simulation_->info().ticks_per_second; rate != wanted.ticks_per_second) {
        return Error{"the header claims " + std::to_string(wanted.ticks_per_second) +
                         " ticks a second, and its simulation runs " + std::to_string(rate),
                     ErrorCode::corrupt};
    }
    if (const Result<void> restored = header.start.restore_into(*simulation_); !restored) {
        return Error{"the starting state is unusable: " + restored.error().message, ErrorCode::corrupt};
    }
    simulation_->limit_work(max_tick_work);
    compare(header.start_hash);
    return {};
}

Result<void> Playback::rewind() {
    mismatch_.reset();
    status_ = entries_.go_to(first_);
    if (status_) {
        restore(entries_.header().start);
    }
    return status_;
}

Result<void> Playback::start_from(const Bookmark& bookmark) {
    mismatch_.reset();
    status_ = entries_.go_to(bookmark);
    const Result<EntryKind> entry = entries_.advance(KeyframeUse::load);
    if (entry && (*entry == EntryKind::keyframe || *entry == EntryKind::resume)) {
        restore(entries_.state());
    } else {
        status_ = entry ? Error{"the replay changed while it was being read", ErrorCode::io} : entry.error();
    }
    return status_;
}

EntryKind Playback::advance(Trace* trace) {
    if (!status_) {
        return EntryKind::end;
    }
    const Result<EntryKind> entry = entries_.advance(mismatch_ ? KeyframeUse::skip : KeyframeUse::load);
    if (const std::optional<std::uint64_t> final_hash = entries_.final_hash();
        final_hash && (entries_.here().is_agreed || *final_hash != unagreed_hash)) {
        compare(*final_hash);
    }
    if (!entry) {
        status_ = entry.error();
    } else if (*entry == EntryKind::tick) {
        run_tick(trace);
    } else if (*entry == EntryKind::keyframe) {
        check_keyframe();
    } else if (*entry == EntryKind::resume) {
        is_resume_proved_ = has_state(entries_.state());
        restore(entries_.state());
    }
    return status_ ? *entry : EntryKind::end;
}

// Value by value, since a hash covers no names or types, and can be forged.
bool Playback::has_state(const Snapshot& state) const {
    return state.fits(*simulation_) && diff(Snapshot{*simulation_}, state, 1).empty();
}

void Playback::run_tick(Trace* trace) {
    const RecordedTick recorded = entries_.recorded();
    trace != nullptr ? simulation_->step(recorded.commands, *trace) : simulation_->step(recorded.commands);
    if (simulation_->was_cut_short()) {
        status_ =
            Error{"tick " + tick_text(recorded.tick) +
                      " is past the limit on the work of a tick (raise it only for a file that you trust)",
                  ErrorCode::unsupported};
    } else if (recorded.is_agreed) {
        compare(recorded.hash);
    }
}

void Playback::check_keyframe() {
    compare(entries_.here().hash);
    if (!mismatch_ && !has_state(entries_.state())) {
        status_ = corrupt_at(entries_.before_state().chunk.offset,
                             "a keyframe is not the state of tick " + tick_text(simulation_->tick()));
    }
}

void Playback::restore(const Snapshot& state) {
    if (const Result<void> restored = state.restore_into(*simulation_); restored) {
        compare(entries_.here().hash);
    } else {
        status_ = Error{"the state stored for tick " + tick_text(state.tick()) +
                            " is unusable: " + restored.error().message,
                        ErrorCode::corrupt};
    }
}

void Playback::compare(std::uint64_t stored) {
    if (mismatch_) {
        return;
    }
    if (const std::uint64_t computed = simulation_->hash(); computed != stored) {
        mismatch_ = HashMismatch{simulation_->tick(), stored, computed};
    }
}

} // namespace lockhit::detail
