#include "lockstep/server/roster.hpp"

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
        evict(member->seat);
    }
}

void Roster::drop_lost_members(Tick present, Microseconds now) {
    for (auto entry = members_.begin(); entry != members_.end();) {
        const Member& member = entry->second;
        port_.dropped().oversized += member.connection.broken() ? 1U : 0U;
        const bool lost = member.connection.broken() || now - member.last_heard > def_.timeout ||
                          ticks_between(member.reported(), present) > rate_.ticks_in(def_.max_lag) ||
                          member.connection.bytes_held() > max_bytes_held;
        if (lost) {
            port_.drop(entry->first);
        }
        entry = lost ? members_.erase(entry) : std::next(entry);
    }
    for (SeatRecord& seat : seats_) {
        seat.taken = seat.taken && now - seat.last_heard <= def_.timeout;
    }
}

void Roster::evict(Seat seat) {
    dismiss(seat);
    seats_[static_cast<std::size_t>(seat)].taken = false;
}

void Roster::dismiss(Seat seat) {
    std::erase_if(members_, [seat](const auto& entry) { return entry.second.seat == seat; });
}

void Roster::close() {
    closed_ = true;
    members_.clear();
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
