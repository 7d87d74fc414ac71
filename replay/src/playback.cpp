#include "playback.hpp"

#include "lockhit/base/text.hpp"

namespace lockhit::detail {

Result<void> Playback::start(const SimulationFactory& factory) {
    const ReplayHeader& header = reader_.header();
    const SimulationInfo& wanted = header.simulation;
    if (reader_.tick() != header.start.tick()) {
        return Error{"the reader is past the start of the replay: open it again"};
    }
    Result<std::unique_ptr<Simulation>> made = factory(wanted);
    if (!made) {
        const bool unknown = made.error().code == ErrorCode::unsupported;
        return Error{made.error().message, unknown ? ErrorCode::unsupported : ErrorCode::corrupt};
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
    // This is the simulation that the header asked for, so a snapshot that does not suit it is the file's
    // fault.
    if (const Result<void> restored = header.start.restore_into(*simulation_); !restored) {
        return Error{"the starting state is unusable: " + restored.error().message, ErrorCode::corrupt};
    }
    compare(header.start_hash);
    return {};
}

Result<void> Playback::start_from(const Snapshot& state) {
    reading_ = {};
    mismatch_.reset();
    restore(state);
    return reading_;
}

bool Playback::restore(const Snapshot& state) {
    if (const Result<void> restored = state.restore_into(*simulation_); !restored) {
        reading_ = Error{"the state stored for tick " + std::to_string(count(state.tick())) +
                             " is unusable: " + restored.error().message,
                         ErrorCode::corrupt};
    }
    return static_cast<bool>(reading_);
}

bool Playback::step(Trace* trace) {
    const Result<std::optional<RecordedTick>> next = reader_.next();
    if (const std::optional<std::uint64_t> final_hash = reader_.final_hash()) {
        compare(*final_hash);
    }
    if (!next) {
        reading_ = next.error();
        return false;
    }
    const std::optional<RecordedTick>& recorded = *next;
    if (!recorded) {
        return false;
    }
    if (recorded->resume == nullptr) {
        trace != nullptr ? simulation_->step(recorded->commands, *trace)
                         : simulation_->step(recorded->commands);
        ++ticks_run_;
    } else if (!restore(recorded->resume->state)) {
        return false;
    }
    compare(recorded->hash);
    return true;
}

void Playback::compare(std::uint64_t stored) {
    if (mismatch_) {
        return;
    }
    if (const std::uint64_t computed = hash(); computed != stored) {
        mismatch_ = HashMismatch{simulation_->tick(), stored, computed};
    }
}

} // namespace lockhit::detail
