#include "lockstep/server/agreed_hashes.hpp"

namespace lockhit::detail::lockstep {

void AgreedHashes::add(std::optional<std::uint64_t> hash) {
    decided_ = decided_ + 1;
    hashes_.push_back(hash);
    if (hashes_.size() > ticks_kept_) {
        hashes_.pop_front();
    }
}

std::optional<std::uint64_t> AgreedHashes::hash_of(Tick tick) const {
    const std::size_t age = ticks_between(tick, decided_);
    return tick <= decided_ && age < hashes_.size() ? hashes_[hashes_.size() - 1 - age] : std::nullopt;
}

std::optional<Desync> AgreedHashes::compare(Member& member) const {
    for (; !member.hashes.empty() && member.checked < decided_; member.hashes.pop_front()) {
        const Tick tick = member.checked + 1;
        if (const std::optional<std::uint64_t> agreed = hash_of(tick);
            agreed && *agreed != member.hashes.front()) {
            return Desync{tick, member.seat, member.hashes.front(), agreed};
        }
        member.checked = tick;
    }
    return std::nullopt;
}

std::optional<std::uint64_t> vote_of(const Member& member, Tick tick) {
    if (!member.votes() || tick <= member.checked || tick > member.reported()) {
        return std::nullopt;
    }
    return member.hashes[ticks_between(member.checked, tick) - 1];
}

VoteResult count_votes(const Members& members, Tick tick, std::vector<std::uint64_t>& votes) {
    votes.clear();
    std::size_t undeclared = 0;
    for (const auto& [peer, member] : members) {
        if (const std::optional<std::uint64_t> vote = vote_of(member, tick)) {
            votes.push_back(*vote);
        } else if (member.votes() && member.checked < tick) {
            ++undeclared;
        }
    }
    std::uint64_t leader = 0;
    std::size_t most = 0;
    std::size_t second_most = 0;
    std::sort(votes.begin(), votes.end());
    for (auto first = votes.begin(); first != votes.end();) {
        const auto last = std::upper_bound(first, votes.end(), *first);
        const auto alike = static_cast<std::size_t>(last - first);
        second_most = std::max(second_most, std::min(alike, most));
        if (alike > most) {
            leader = *first;
            most = alike;
        }
        first = last;
    }
    // A lead that the rest cannot close gives the same outcome in whatever order they report.
    if (most > second_most + undeclared) {
        return {true, leader};
    }
    return {undeclared == 0, std::nullopt};
}

} // namespace lockhit::detail::lockstep
