#pragma once

#include "lockhit/lockstep/server.hpp"
#include "lockstep/server/member.hpp"
#include "lockstep/server/stall_budget.hpp"

namespace lockhit::detail::lockstep {

/// What the server knows of a seat, whichever clients come and go. A command is accepted or refused here,
/// so that happens once, however often its sender reconnects.
class SeatRecord {
public:
    SeatRecord(Seat seat, const ServerDef& def, TickRate rate)
        : stall_budget{def.timeout}, seat_{seat}, def_{def}, rate_{rate} {}

    /// Whether a client that claims `first_session` may have the seat, given that it has the token.
    [[nodiscard]] bool is_open_to(std::optional<Session> first_session) const {
        return !first_session || first_session == first_session_;
    }
    /// Hands the seat to a client, and gives what it must be told.
    Admitted admit(Session session, std::optional<Session> first_session);
    [[nodiscard]] Session latest_session() const { return latest_session_; }

    /// Its player has gone for good, so its leaving is announced even if another comes before the next tick.
    void give_up() { must_announce_leaving_ = announced_taken_; }

    /// Adds the seat's part of `tick`: its joining or leaving, then the commands of `member` that are due and
    /// within its rate. The rest wait. Gives how many were late.
    std::uint32_t contribute(Tick tick, Member* member, std::vector<Command>& commands, Dropped& dropped);

    /// Whether a player holds it. The next tick announces a change.
    bool taken = false;
    Microseconds last_heard{};
    StallBudget stall_budget;

private:
    /// Charges a command to the second that `tick` is in. False if that has no room for it.
    bool charge(Tick tick, const Command& command);
    void refuse(Member& member, std::uint32_t number);

    Seat seat_;
    const ServerDef& def_;
    TickRate rate_;
    std::optional<Session> first_session_;
    Session latest_session_{};
    bool announced_taken_ = false;
    bool must_announce_leaving_ = false;
    std::uint32_t changes_ = 0;
    std::uint32_t settled_ = 0;
    /// The latest refusals, which a client that lost its session may not have heard.
    Queue<std::uint32_t> refused_;
    std::uint32_t second_ = 0;
    std::uint32_t commands_spent_ = 0;
    std::size_t bytes_spent_ = 0;
};

} // namespace lockhit::detail::lockstep
