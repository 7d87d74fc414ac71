#pragma once

#include "lockhit/replay/evidence.hpp"

#include <deque>

namespace lockhit::detail {

/// Keeps a machine's states of its recent ticks, from which the evidence of a desync is made.
class StateHistory {
public:
    StateHistory(std::uint64_t most_ticks, std::uint64_t most_bytes)
        : most_ticks_{most_ticks}, most_bytes_{most_bytes} {}

    /// A state that came from a snapshot, and not from a step.
    void take_state(const Snapshot& state);
    void before_step(const Simulation& simulation);
    void after_step(std::span<const Command> commands, const Simulation& simulation, std::uint64_t hash);

    /// Runs the bad tick again in `simulation`, and then puts its state back.
    Result<Evidence> make_evidence(const Desync& desync, Simulation& simulation) const;

private:
    struct Entry {
        Snapshot state;
        Tick tick{};
        std::uint64_t hash = 0;
        /// Whether it came from the one before by a step with `commands`.
        bool is_step = false;
        std::vector<Command> commands{};
        bool checked_before_step = false;
        std::optional<Snapshot> changed_before_step{};

        [[nodiscard]] std::uint64_t bytes() const;
    };

    void keep(Entry entry);

    std::uint64_t most_ticks_;
    std::uint64_t most_bytes_;
    std::uint64_t bytes_ = 0;
    std::deque<Entry> entries_;
    /// The last one dropped, whose memory the next one reuses.
    std::optional<Entry> spare_;
    bool checked_ = false;
    std::optional<Snapshot> changed_;
};

} // namespace lockhit::detail
