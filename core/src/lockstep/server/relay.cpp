#include "lockstep/server/relay.hpp"

#include "state/stored_state.hpp"

namespace lockhit::detail::lockstep {
namespace {

constexpr Microseconds checkpoint_interval = Microseconds::seconds(60);
/// Longer than any `max_lag`, so the log always holds the ticks that are not yet decided.
constexpr Microseconds longest_log = Microseconds::seconds(600);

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

Relay::Relay(const ServerDef& def, TickRate rate, const Snapshot& start)
    : Authority{def, rate, start}, rate_{rate}, retry_after_{std::min(def.timeout, def.max_lag) / 4},
      checkpoint_{start}, checkpoint_tick_{tick()}, log_start_{tick()}, told_{tick()} {}

void Relay::take_tick(std::span<const Command> commands) {
    log_.push_back(commands);
    if (log_.size() > rate_.ticks_in(longest_log)) {
        log_.pop_front();
        log_start_ = log_start_ + 1;
    }
}

void Relay::check_hashes(Members& members, Dropped& dropped, Microseconds now) {
    do {
        compare(members, now);
    } while (decide_next(members));
    tell_agreed_ticks();
    for (auto& [peer, member] : members) {
        collect_snapshot(member, dropped);
    }
    if (wants_snapshot(members) && (!asked_at_ || now - *asked_at_ > retry_after_)) {
        ask_for_snapshot(members, now);
    }
}

bool Relay::decide_next(Members& members) {
    const Tick next = agreed_hashes.decided() + 1;
    const VoteResult outcome =
        agreed_hashes.decided() < tick() ? count_votes(members, next, votes_) : VoteResult{};
    if (!outcome.closed) {
        return false;
    }
    agreed_hashes.add(outcome.winner);
    if (outcome.winner) {
        tied_ = false;
    } else if (!tied_) {
        for (auto& [peer, member] : members) {
            if (const std::optional<std::uint64_t> vote = vote_of(member, next)) {
                tied_ = true;
                tell(member, {next, member.seat, *vote, std::nullopt});
            }
        }
    }
    return true;
}

void Relay::tell_agreed_ticks() {
    while (const std::optional<std::uint64_t> hash = agreed_hashes.hash_of(told_ + 1)) {
        if (told_ < log_start_ || told_ == tick()) {
            return;
        }
        const std::span<const Command> commands = log_[ticks_between(log_start_, told_)];
        told_ = told_ + 1;
        listener.on_tick(told_, commands, *hash);
    }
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
    const std::optional<std::uint64_t> agreed = agreed_hashes.hash_of(offered.tick());
    if (agreed && *agreed != offered.hash()) {
        ++dropped.bad_snapshots;
    } else if (agreed && offered.tick() > log_start_) {
        adopt(std::move(offered));
    }
}

void Relay::adopt(Snapshot snapshot) {
    checkpoint_ = std::move(snapshot);
    checkpoint_tick_ = checkpoint_.tick();
    log_.pop_front(ticks_between(log_start_, checkpoint_tick_));
    log_start_ = checkpoint_tick_;
    asked_at_.reset();
    if (told_ < checkpoint_tick_) {
        told_ = checkpoint_tick_;
        listener.on_resume({checkpoint_, ResumeReason::repaired});
        tell_agreed_ticks();
    }
}

bool Relay::wants_snapshot(const Members& members) const {
    if (!agreed_hashes.hash_of(agreed_hashes.decided())) {
        return false;
    }
    const auto needs_newer = [this](const auto& entry) {
        return entry.second.stage == Member::Stage::needs_state &&
               entry.second.oldest_useful > checkpoint_tick_;
    };
    return told_ < agreed_hashes.decided() || std::any_of(members.begin(), members.end(), needs_newer) ||
           ticks_between(checkpoint_tick_, agreed_hashes.decided()) > rate_.ticks_in(checkpoint_interval) ||
           (ending_ && agreed_hashes.decided() == tick() && checkpoint_tick_ < tick());
}

void Relay::ask_for_snapshot(Members& members, Microseconds now) {
    // The seats take turns, so that one which never answers, or answers badly, holds nobody up for long.
    const auto can_give = [](const auto& entry) {
        return entry.second.votes() && !entry.second.owes_snapshot;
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
    return checkpoint_tick_ == log_start_ &&
           (checkpoint_tick_ >= member.oldest_useful || now - member.in_need_since > 2 * retry_after_);
}

bool Relay::has_lost_state(const Members& members) const {
    const auto may_give = [](const auto& entry) {
        return entry.second.seat != no_seat && entry.second.stage != Member::Stage::needs_state;
    };
    return checkpoint_tick_ != log_start_ && std::none_of(members.begin(), members.end(), may_give);
}

Buffer Relay::state_transfer() const {
    const Buffer snapshot = checkpoint_.save();
    Buffer ticks;
    for (std::size_t i = 0; i < log_.size(); ++i) {
        Encoder{ticks}(NextTick{{log_[i].begin(), log_[i].end()}});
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
