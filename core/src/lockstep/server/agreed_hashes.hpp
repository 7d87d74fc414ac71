#pragma once

#include "lockstep/server/member.hpp"

namespace lockhit::detail::lockstep {

/// The agreed hashes of recent ticks. A tick can be decided and have none: a tie, or one that no seat saw.
class AgreedHashes {
public:
    AgreedHashes(Tick start, std::uint64_t start_hash, std::size_t ticks_kept)
        : decided_{start}, ticks_kept_{ticks_kept} {
        hashes_.push_back(start_hash);
    }

    /// Decides the next tick.
    void add(std::optional<std::uint64_t> hash);
    [[nodiscard]] Tick decided() const { return decided_; }
    [[nodiscard]] std::optional<std::uint64_t> hash_of(Tick tick) const;

    /// Compares a member's hashes as far as ticks are decided, and gives the first that is wrong.
    std::optional<Desync> compare(Member& member) const;

private:
    Tick decided_;
    std::size_t ticks_kept_;
    Queue<std::optional<std::uint64_t>> hashes_;
};

/// How the seats that are in step have voted on one tick.
struct VoteResult {
    /// Whether the outcome stands, whatever is still to be reported.
    bool closed = false;
    /// The hash that more seats have than any other.
    std::optional<std::uint64_t> winner;
};

/// `votes` is scratch memory.
[[nodiscard]] VoteResult count_votes(const Members& members, Tick tick, std::vector<std::uint64_t>& votes);

/// The hash that a member has reported for a tick that is not decided, if it has a vote on that tick.
[[nodiscard]] std::optional<std::uint64_t> vote_of(const Member& member, Tick tick);

} // namespace lockhit::detail::lockstep
