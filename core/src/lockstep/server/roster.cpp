#include "lockstep/server/roster.hpp"

#include "base/propagate.hpp"

namespace lockhit::detail::lockstep {
namespace {

/// For a client that reports hashes and yet acknowledges nothing.
constexpr std::size_t max_bytes_held = std::size_t{16} << 20;

} // namespace

Roster::Roster(const ServerDef& def, Identity identity, Port& port)
    : def_{def}, identity_{std::move(identity)}, rate_{identity_.ticks_per_second}, port_{port} {
    for (std::size_t seat = 0; seat < def.seat_tokens.size(); ++seat) {
        seats_.emplace_back(static_cast<Seat>(seat), def, rate_);
    }
}

void Roster::receive(Tick present, Microseconds now) {
    present_ = present;
    now_ = now;
    for (const Seat seat : kicked_) {
        remove_kicked(seat);
    }
    kicked_.clear();
    port_.receive_all([this](Peer peer, const auto& packet) { take(peer, packet); });
}

void Roster::take(Peer peer, const Segment& segment) {
    if (!within_rate(peer)) {
        return;
    }
    Member* member = member_at(peer, segment.session);
    member = member != nullptr ? member : admit(peer, segment.session);
    if (member == nullptr) {
        ++port_.dropped().stale;
        port_.send(peer, Closed{segment.session});
    } else if (member->connection.take(segment, now_)) {
        member->last_heard = now_;
        member->read(present_, port_.dropped());
        if (member->seat != no_seat) {
            SeatRecord& seat = seats_[static_cast<std::size_t>(member->seat)];
            seat.last_heard = now_;
            seat.taken = seat.taken || member->has_played;
        }
    }
}

void Roster::take(Peer peer, const Fragment& fragment) {
    Member* const member = member_at(peer, fragment.session);
    if (member == nullptr) {
        ++port_.dropped().stale;
    } else if (!member->owes_snapshot) {
        ++port_.dropped().malformed;
    } else {
        member->connection.take(fragment);
    }
}

void Roster::take(Peer peer, const Closed& closed) {
    const Member* const member = member_at(peer, closed.session);
    if (member == nullptr) {
        ++port_.dropped().stale;
    } else if (member->seat == no_seat) {
        members_.erase(peer);
    } else {
        evict(member->seat, false);
    }
}

void Roster::drop_lost_members(Tick present, Microseconds now) {
    for (auto entry = members_.begin(); entry != members_.end();) {
        Member& member = entry->second;
        port_.dropped().oversized += member.connection.broken() ? 1U : 0U;
        const std::uint32_t max_lag = rate_.ticks_in(def_.max_lag);
        member.is_catching_up =
            member.is_catching_up && ticks_between(member.reported(), present) > max_lag / 2;
        const bool is_broken = member.connection.broken() || member.connection.bytes_held() > max_bytes_held;
        const bool lags = ticks_between(std::max(member.reported(), member.fresh_start), present) > max_lag;
        if (!is_broken && !lags && now - member.last_heard <= def_.timeout) {
            ++entry;
            continue;
        }
        port_.drop(entry->first);
        entry = release(entry, !is_broken);
    }
    forget_absentees(present, now);
    for (SeatRecord& seat : seats_) {
        seat.taken = seat.taken && now - seat.last_heard <= def_.timeout;
    }
}

void Roster::evict(Seat seat, bool may_return) {
    dismiss(seat, may_return);
    SeatRecord& record = seats_[static_cast<std::size_t>(seat)];
    record.taken = false;
    if (!may_return) {
        record.give_up();
    }
}

Result<void> Roster::kick(Seat seat, std::string_view reason, std::string_view next_token) {
    LOCKHIT_RETURN_IF_ERROR(tokens_.revoke(seat, reason, next_token));
    kicked_.push_back(seat);
    return {};
}

void Roster::remove_kicked(Seat seat) {
    if (seat == no_seat) {
        std::erase_if(members_, [](const auto& entry) { return entry.second.seat == no_seat; });
        return;
    }
    evict(seat, false);
    for (Absentee& absentee : witnesses_.absentees) {
        absentee.may_catch_up = absentee.may_catch_up && absentee.seat != seat;
    }
}

void Roster::dismiss(Seat seat, bool may_return) {
    const auto found = std::find_if(members_.begin(), members_.end(),
                                    [seat](const auto& entry) { return entry.second.seat == seat; });
    if (found != members_.end()) {
        release(found, may_return);
    }
}

Members::iterator Roster::release(Members::iterator entry, bool may_return) {
    // For its last requests to arrive.
    constexpr Microseconds margin = Microseconds::seconds(2);
    if (Member& member = entry->second; member.seat != no_seat) {
        const bool may_catch_up = may_return && member.stage != Member::Stage::needs_state;
        const bool was_there = now_ - member.last_heard < def_.max_lag / 2;
        witnesses_.absentees.push_back(
            {std::move(static_cast<Reports&>(member)), may_catch_up,
             may_catch_up ? std::optional{member.last_heard + member.patience + margin} : std::nullopt,
             member.stage == Member::Stage::loading, member.is_catching_up && was_there});
    }
    return members_.erase(entry);
}

void Roster::forget_absentees(Tick present, Microseconds now) {
    std::vector<Absentee>& absentees = witnesses_.absentees;
    const auto is_long_gone = [&](const Absentee& absentee) {
        return ticks_between(absentee.reported(), present) > rate_.ticks_in(longest_absence);
    };
    for (Absentee& absentee : absentees) {
        absentee.may_catch_up = absentee.may_catch_up && !is_long_gone(absentee);
        if (!absentee.may_catch_up || now > absentee.awaited_until.value_or(now)) {
            absentee.awaited_until.reset();
        }
    }
    std::erase_if(absentees, [&](const Absentee& absentee) {
        return !absentee.may_catch_up && absentee.hashes.empty() &&
               (!absentee.last_desync || is_long_gone(absentee));
    });
    // However often a seat comes and goes while a vote is held up, it leaves only a few.
    constexpr std::ptrdiff_t most_of_a_seat = 4;
    const auto is_of_latest_seat = [&absentees](const Absentee& absentee) {
        return absentee.seat == absentees.back().seat;
    };
    while (std::count_if(absentees.begin(), absentees.end(), is_of_latest_seat) > most_of_a_seat) {
        absentees.erase(std::find_if(absentees.begin(), absentees.end(), is_of_latest_seat));
    }
}

void Roster::give_up_on_absentees() {
    for (Absentee& absentee : witnesses_.absentees) {
        absentee.awaited_until.reset();
    }
}

bool Roster::expects_a_return() const {
    const std::vector<Absentee>& absentees = witnesses_.absentees;
    return std::any_of(absentees.begin(), absentees.end(),
                       [](const Absentee& absentee) { return absentee.awaited_until.has_value(); });
}

void Roster::close() {
    closed_ = true;
    while (!members_.empty()) {
        release(members_.begin(), false);
    }
    give_up_on_absentees();
    for (SeatRecord& seat : seats_) {
        seat.taken = false;
    }
}

Member* Roster::member_in(Seat seat) {
    for (auto& [peer, member] : members_) {
        if (member.seat == seat) {
            return &member;
        }
    }
    return nullptr;
}

std::size_t Roster::seats_taken() const {
    return static_cast<std::size_t>(
        std::count_if(seats_.begin(), seats_.end(), [](const SeatRecord& seat) { return seat.taken; }));
}

std::uint32_t Roster::spectators() const {
    return static_cast<std::uint32_t>(std::count_if(
        members_.begin(), members_.end(), [](const auto& entry) { return entry.second.seat == no_seat; }));
}

Member* Roster::member_at(Peer peer, Session session) {
    const auto found = members_.find(peer);
    return found != members_.end() && found->second.connection.session() == session ? &found->second
                                                                                    : nullptr;
}

bool Roster::within_rate(Peer peer) {
    const bool allowed = flood_guard_.allows(peer, members_.count(peer) != 0, now_);
    port_.dropped().flood += allowed ? 0U : 1U;
    return allowed;
}

} // namespace lockhit::detail::lockstep
