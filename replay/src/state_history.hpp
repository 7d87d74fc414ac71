#pragma once

#include "lockhit/replay/evidence.hpp"

#include <deque>

namespace lockhit::detail {

/// Keeps a machine's recent ticks, from which the evidence of a desync is made. It has the commands and the
/// hash of each, and as many of their states as fit. The older the ticks, the sparser those are.
class StateHistory {
public:
    StateHistory(std::uint64_t most_ticks, std::uint64_t most_bytes)
        : most_ticks_{most_bytes == 0 ? 0 : most_ticks}, most_bytes_{most_bytes} {}

    /// A state that came from a snapshot, and not from a step.
    void take_state(const Snapshot& state);
    void before_step(const Simulation& simulation);
    void after_step(std::span<const Command> commands, const Simulation& simulation, std::uint64_t hash);
    void forget() noexcept;

    /// Runs the bad tick again in `simulation`, and then puts its state back.
    Result<Evidence> make_evidence(const Desync& desync, Simulation& simulation) const;

private:
    struct Entry {
        /// The oldest entry always has one.
        std::optional<Snapshot> state{};
        Tick tick{};
        std::uint64_t hash = 0;
        /// Whether it came from the one before by a step with `commands`.
        bool is_step = false;
        std::vector<Command> commands{};
        bool checked_before_step = false;
        std::optional<Snapshot> changed_before_step{};
        /// Whether its state stays when the others are thinned out.
        bool is_anchor = false;

        [[nodiscard]] std::uint64_t bytes() const;
    };
    using Place = std::deque<Entry>::const_iterator;

    void keep(Entry entry);
    void drop_state(Entry& entry);
    /// Drops the oldest state and the ticks up to the next, unless that leaves fewer than `least_ticks`.
    bool drop_oldest(std::uint64_t least_ticks);
    bool thin_out();

    /// Brings `simulation` to the state of that entry. False if that is not what it gets.
    static bool reach(const Place& entry, Simulation& simulation);
    static void rerun(const Place& bad, Simulation& simulation, Evidence& evidence);

    std::uint64_t most_ticks_;
    std::uint64_t most_bytes_;
    std::uint64_t bytes_ = 0;
    std::deque<Entry> entries_;
    /// The last one dropped, whose memory the next one reuses.
    std::optional<Snapshot> spare_;
    bool checked_ = false;
    std::optional<Snapshot> changed_;
    /// Whether a write between ticks has been seen since the state was last replaced.
    bool has_seen_change_ = false;
};

} // namespace lockhit::detail
