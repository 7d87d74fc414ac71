#pragma once

#include "lockhit/replay/verify.hpp"

namespace lockhit::detail {

/// A stored hash that re-simulating did not give.
struct HashMismatch {
    Tick tick{};
    std::uint64_t stored = 0;
    std::uint64_t computed = 0;
};

/// Steps a simulation through a replay, comparing hashes until one differs. It lets the exceptions of the
/// factory and the simulation through.
class Playback {
public:
    /// `reader` must outlast the playback.
    explicit Playback(Reader& reader) : reader_{reader} {}

    /// Makes the simulation and gives it the starting state. Call it first, and go on only if it succeeds.
    Result<void> start(const SimulationFactory& factory);
    /// Starts afresh from a stored state, once the reader stands just after it.
    Result<void> start_from(const Snapshot& state);
    /// Runs the next tick, or takes the next resume. False at the end of the replay, or where reading fails.
    bool step(Trace* trace = nullptr);

    [[nodiscard]] const Result<void>& reading() const { return reading_; }
    [[nodiscard]] const std::optional<HashMismatch>& mismatch() const { return mismatch_; }
    [[nodiscard]] std::uint32_t ticks_run() const { return ticks_run_; }
    [[nodiscard]] std::uint64_t hash() const { return simulation_->hash(); }
    [[nodiscard]] Simulation& simulation() const { return *simulation_; }

private:
    bool restore(const Snapshot& state);
    void compare(std::uint64_t stored);

    Reader& reader_;
    std::unique_ptr<Simulation> simulation_;
    Result<void> reading_;
    std::optional<HashMismatch> mismatch_;
    std::uint32_t ticks_run_ = 0;
};

} // namespace lockhit::detail
