#pragma once

#include "lockhit/state/desync.hpp"
#include "lockstep/queue.hpp"
#include "lockstep/server/member.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace lockhit::detail::lockstep {

/// What was decided of one tick. It has no hash after a tie, or if no seat saw it.
struct Decision {
    std::optional<std::uint64_t> hash{};
    /// False for one seat's word in a match of several. Nobody is held to that.
    bool is_agreed = false;
};

/// The decisions on recent ticks.
class AgreedHashes {
public:
    AgreedHashes(Tick start, std::uint64_t start_hash) : decided_{start} {
        decisions_.push_back({start_hash, true});
    }

    /// Decides the next tick.
    void add(Decision decision) {
        decided_ = decided_ + 1;
        decisions_.push_back(decision);
    }
    /// The last decision is always kept.
    void forget_before(Tick tick);

    [[nodiscard]] Tick decided() const { return decided_; }
    [[nodiscard]] Decision decision_on(Tick tick) const;
    [[nodiscard]] std::optional<std::uint64_t> hash_of(Tick tick) const {
        const Decision decision = decision_on(tick);
        return decision.is_agreed ? decision.hash : std::nullopt;
    }

    /// Compares a client's hashes as far as ticks are decided, and gives the first that is wrong.
    std::optional<Desync> compare(Reports& reports) const;

private:
    Tick decided_;
    Queue<Decision> decisions_;
};

/// How the seats have voted on one tick.
struct VoteResult {
    /// Whether the outcome stands, whatever is still to be reported.
    bool closed = false;
    /// The hash that more seats have than any other, and how many have it.
    std::optional<std::uint64_t> winner{};
    std::size_t backers = 0;
};

/// `votes` is scratch memory.
[[nodiscard]] VoteResult count_votes(const Witnesses& witnesses, Tick tick,
                                     std::vector<std::uint64_t>& votes);

/// The hash that a seat has reported for a tick that is not decided.
[[nodiscard]] std::optional<std::uint64_t> vote_of(const Reports& reports, Tick tick);

} // namespace lockhit::detail::lockstep
