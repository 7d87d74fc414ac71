#pragma once

#include "entry_reader.hpp"
#include "lockhit/state/factory.hpp"

namespace lockhit::detail {

/// A stored hash that re-simulating did not give.
struct HashMismatch {
    Tick tick{};
    std::uint64_t stored = 0;
    std::uint64_t computed = 0;
};

/// Steps a simulation through a replay, comparing hashes and keyframes until one differs. It lets the
/// exceptions of the factory and the simulation through.
class Playback {
public:
    explicit Playback(Reader reader) : reader_{std::move(reader)}, entries_{EntryReader::of(reader_)} {}

    /// Makes the simulation and gives it the starting state. Call it first, and go on only if it succeeds.
    Result<void> start(const SimulationFactory& factory, std::uint64_t max_tick_work);
    /// Starts afresh from the replay's first state, or from the keyframe or resume that is next after a
    /// bookmark.
    Result<void> rewind();
    Result<void> start_from(const Bookmark& bookmark);

    /// Runs the next tick, checks the next keyframe or takes the next resume. A fault is an `end` too.
    EntryKind advance(Trace* trace = nullptr);

    /// Call after an exception, which may have left a tick half run. Only starting afresh goes on from it.
    void fail(const Error& error) { status_ = error; }

    [[nodiscard]] EntryReader& entries() { return entries_; }
    [[nodiscard]] const EntryReader& entries() const { return entries_; }
    [[nodiscard]] Simulation& simulation() { return *simulation_; }
    [[nodiscard]] const Simulation& simulation() const { return *simulation_; }
    /// The first error: of reading, of restoring a stored state, or of running a tick.
    [[nodiscard]] const Result<void>& status() const { return status_; }
    [[nodiscard]] const std::optional<HashMismatch>& mismatch() const { return mismatch_; }
    /// Whether the last resume was to the same state that the simulation had.
    [[nodiscard]] bool is_resume_proved() const { return is_resume_proved_; }

private:
    [[nodiscard]] bool has_state(const Snapshot& state) const;
    void run_tick(Trace* trace);
    void check_keyframe();
    void restore(const Snapshot& state);
    void compare(std::uint64_t stored);

    Reader reader_;
    EntryReader& entries_;
    Bookmark first_ = entries_.here();
    std::unique_ptr<Simulation> simulation_;
    Result<void> status_;
    std::optional<HashMismatch> mismatch_;
    bool is_resume_proved_ = false;
};

} // namespace lockhit::detail
