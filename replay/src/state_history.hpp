#pragma once

#include "lockhit/replay/evidence.hpp"

#include <deque>

namespace lockhit::detail {

/// Keeps a machine's real states of its recent ticks, to give evidence from.
class Witness {
public:
    Witness(std::uint64_t most_ticks, std::uint64_t most_bytes)
        : most_ticks_{most_ticks}, most_bytes_{most_bytes} {}

    /// A state that was handed over, and not reached by stepping.
    void take_state(const Snapshot& state);
    void before_step(const Simulation& simulation);
    void after_step(std::span<const Command> commands, const Simulation& simulation, std::uint64_t hash);

    /// Runs the bad tick again in `simulation`, and then puts its state back.
    Result<Evidence> testify(const Desync& desync, Simulation& simulation) const;

private:
    struct Seen {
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

    void keep(Seen seen);

    std::uint64_t most_ticks_;
    std::uint64_t most_bytes_;
    std::uint64_t bytes_ = 0;
    std::deque<Seen> seen_;
    /// The last one dropped, whose memory the next one reuses.
    std::optional<Seen> spare_;
    bool checked_ = false;
    std::optional<Snapshot> changed_;
};

} // namespace lockhit::detail
