#include "lockstep/server/relay.hpp"

#include "state/stored_state.hpp"
#include <utility>

namespace lockhit::detail::lockstep {
namespace {

constexpr Microseconds checkpoint_interval = Microseconds::seconds(60);
/// A seat's own word does for a checkpoint only when the last is about to fall out of the log.
constexpr Microseconds longest_unchecked = longest_log - 2 * checkpoint_interval;

/// The hash covers values alone, so all else in a seat's snapshot is compared with the last checkpoint.
bool has_same_layout(const Snapshot& a, const Snapshot& b) {
    const StoredState ours = SnapshotAccess::state(a);
    const StoredState theirs = SnapshotAccess::state(b);
    return ours.simulation == theirs.simulation && ours.behaviour_version == theirs.behaviour_version &&
           ours.rules_hash == theirs.rules_hash &&
           std::equal(ours.columns.begin(), ours.columns.end(), theirs.columns.begin(), theirs.columns.end(),
                      [](const StoredColumn& x, const StoredColumn& y) {
                          return x.table == y.table && x.name == y.name && x.type == y.type &&
                                 x.labels == y.labels;
                      });
}

} // namespace

Relay::Relay(const ServerDef& def, TickRate tick_rate, const Snapshot& start)
    : Authority{def, tick_rate, start}, has_one_seat_{def.seat_tokens.size() == 1},
      retry_after_{std::min(def.timeout, def.max_lag) / 4}, checkpoint_{start}, checkpoint_tick_{tick()} {}

void Relay::check_hashes(Witnesses& witnesses, Dropped& dropped, Microseconds now) {
    do {
        compare(witnesses, now);
    } while (decide_next(witnesses));
    for (auto& [peer, member] : witnesses.members) {
        collect_snapshot(member, dropped);
    }
    if (wants_snapshot(witnesses.members) && (!asked_at_ || now - *asked_at_ > retry_after_)) {
        ask_for_snapshot(witnesses.members, now);
    }
    forget_old_ticks(witnesses, checkpoint_tick_);
}

bool Relay::decide_next(Witnesses& witnesses) {
    const Tick next = agreed_hashes.decided() + 1;
    const VoteResult outcome =
        agreed_hashes.decided() < tick() ? count_votes(witnesses, next, votes_) : VoteResult{};
    if (!outcome.closed) {
        return false;
    }
    agreed_hashes.add({outcome.winner, outcome.backers >= (has_one_seat_ ? 1U : 2U)});
    listener.on_tick(next, commands_of(next), agreed_hashes.hash_of(next).value_or(unagreed_hash));
    if (agreed_hashes.hash_of(next)) {
        tied_ = false;
    } else if (!outcome.winner && !votes_.empty() && !std::exchange(tied_, true)) {
        tell_of_tie(witnesses, next);
    }
    return true;
}

void Relay::tell_of_tie(Witnesses& witnesses, Tick tied) {
    const auto tell_if_voted = [&](auto& witness) {
        if (const std::optional<std::uint64_t> vote = vote_of(witness, tied)) {
            tell(witness, {tied, witness.seat, *vote, std::nullopt});
        }
    };
    for (auto& [peer, member] : witnesses.members) {
        tell_if_voted(member);
    }
    std::for_each(witnesses.absentees.begin(), witnesses.absentees.end(), tell_if_voted);
}

bool Relay::trusts(Tick tick) const {
    const Decision decision = agreed_hashes.decision_on(tick);
    return decision.is_agreed ||
           (decision.hash && ticks_between(checkpoint_tick_, tick) > rate.ticks_in(longest_unchecked));
}

void Relay::collect_snapshot(Member& member, Dropped& dropped) {
    if (const std::optional<Buffer> bytes = member.connection.receive_bulk()) {
        member.owes_snapshot = false;
        Result<Snapshot> loaded = Snapshot::load(*bytes);
        if (loaded && loaded->tick() <= tick() && has_same_layout(*loaded, checkpoint_)) {
            member.offered = std::move(*loaded);
        } else {
            ++dropped.bad_snapshots;
        }
    }
    if (!member.offered || member.offered->tick() > agreed_hashes.decided()) {
        return;
    }
    Snapshot offered = std::move(*member.offered);
    member.offered.reset();
    if (!trusts(offered.tick())) {
        return;
    }
    if (agreed_hashes.decision_on(offered.tick()).hash != offered.hash()) {
        ++dropped.bad_snapshots;
    } else if (offered.tick() > checkpoint_tick_ && has_ticks_after(offered.tick())) {
        checkpoint_ = std::move(offered);
        checkpoint_tick_ = checkpoint_.tick();
        asked_at_.reset();
    }
}

bool Relay::wants_snapshot(const Members& members) const {
    if (!trusts(agreed_hashes.decided())) {
        return false;
    }
    const auto needs_newer = [this](const auto& entry) {
        return entry.second.stage == Member::Stage::needs_state &&
               entry.second.oldest_useful > checkpoint_tick_;
    };
    return std::any_of(members.begin(), members.end(), needs_newer) ||
           ticks_between(checkpoint_tick_, agreed_hashes.decided()) > rate.ticks_in(checkpoint_interval) ||
           (ending_ && agreed_hashes.decided() == tick() && checkpoint_tick_ < tick());
}

void Relay::ask_for_snapshot(Members& members, Microseconds now) {
    // The seats take turns, so that one which never answers, or answers badly, holds nobody up for long.
    const auto can_give = [](const auto& entry) {
        return entry.second.votes() && entry.second.follows && !entry.second.owes_snapshot;
    };
    auto donor = std::find_if(members.upper_bound(last_asked_), members.end(), can_give);
    donor = donor != members.end() ? donor : std::find_if(members.begin(), members.end(), can_give);
    if (donor != members.end()) {
        donor->second.owes_snapshot = true;
        donor->second.send(SnapshotWanted{});
        last_asked_ = donor->first;
        asked_at_ = now;
    }
}

bool Relay::can_serve(const Member& member, Microseconds now) const {
    // An older state is a last resort: it takes longer to bring up to date, and the fault may repeat.
    return has_ticks_after(checkpoint_tick_) &&
           (checkpoint_tick_ >= member.oldest_useful || !trusts(agreed_hashes.decided()) ||
            now - member.in_need_since > 2 * retry_after_);
}

bool Relay::has_lost_state(const Members& members) const {
    const auto may_give = [](const auto& entry) {
        return entry.second.seat != no_seat && entry.second.stage != Member::Stage::needs_state;
    };
    return !has_ticks_after(checkpoint_tick_) && std::none_of(members.begin(), members.end(), may_give);
}

Buffer Relay::state_transfer() const {
    const Buffer snapshot = checkpoint_.save();
    Buffer ticks;
    for (Tick done = checkpoint_tick_; done < tick(); done = done + 1) {
        const std::span<const Command> commands = commands_of(done + 1);
        Encoder{ticks}(NextTick{{commands.begin(), commands.end()}});
    }
    return encode(StateTransfer{snapshot, ticks});
}

bool Relay::finish() {
    // A client that is found wrong after the others have left can then still be repaired.
    ending_ = true;
    return checkpoint_tick_ == tick() ||
           (agreed_hashes.decided() == tick() && !agreed_hashes.hash_of(tick()));
}

} // namespace lockhit::detail::lockstep
