#include "lockstep/server/agreed_hashes.hpp"
#include <bitset>

namespace lockhit::detail::lockstep {

void AgreedHashes::forget_before(Tick tick) {
    const std::size_t kept = std::size_t{ticks_between(tick, decided_)} + 1;
    decisions_.pop_front(decisions_.size() - std::min(kept, decisions_.size()));
}

Decision AgreedHashes::decision_on(Tick tick) const {
    const std::size_t age = ticks_between(tick, decided_);
    return tick <= decided_ && age < decisions_.size() ? decisions_[decisions_.size() - 1 - age] : Decision{};
}

std::optional<Desync> AgreedHashes::compare(Reports& reports) const {
    for (; !reports.hashes.empty() && reports.checked < decided_; reports.hashes.pop_front()) {
        const Tick tick = reports.checked + 1;
        if (const std::optional<std::uint64_t> agreed = hash_of(tick);
            agreed && *agreed != reports.hashes.front()) {
            return Desync{tick, reports.seat, reports.hashes.front(), agreed};
        }
        reports.checked = tick;
    }
    return std::nullopt;
}

std::optional<std::uint64_t> vote_of(const Reports& reports, Tick tick) {
    if (reports.seat == no_seat || tick <= reports.checked || tick > reports.reported()) {
        return std::nullopt;
    }
    return reports.hashes[ticks_between(reports.checked, tick) - 1];
}

VoteResult count_votes(const Witnesses& witnesses, Tick tick, std::vector<std::uint64_t>& votes) {
    votes.clear();
    // A seat has one vote, however many of its clients have reported the tick.
    std::bitset<256> has_voted;
    std::bitset<256> will_vote;
    const auto ask = [&](const Reports& reports, bool will_report) {
        const auto seat = static_cast<std::size_t>(reports.seat);
        if (const std::optional<std::uint64_t> vote = vote_of(reports, tick); vote && !has_voted[seat]) {
            has_voted[seat] = true;
            votes.push_back(*vote);
        }
        will_vote[seat] = will_vote[seat] || (will_report && reports.checked < tick);
    };
    for (const auto& [peer, member] : witnesses.members) {
        ask(member, member.votes());
    }
    for (const Absentee& absentee : witnesses.absentees) {
        ask(absentee, absentee.awaited_until.has_value());
    }
    const std::size_t undeclared = (will_vote & ~has_voted).count();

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
        return {true, leader, most};
    }
    return {undeclared == 0};
}

} // namespace lockhit::detail::lockstep
