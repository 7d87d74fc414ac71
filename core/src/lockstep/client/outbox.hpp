#pragma once

#include "lockstep/wire/messages.hpp"

namespace lockhit::detail::lockstep {

/// A seat's commands, from `Client::send` until the listener hears that they were accepted or refused. They
/// outlive any one session.
class Outbox {
public:
    Outbox(Seat seat, MatchListener& listener) : seat_{seat}, listener_{listener} {}

    /// Numbers an order, and schedules it for `target` or, to keep them in order, for the last one's tick.
    Result<std::uint32_t> add(Bytes order, Tick target);
    /// Promises to schedule no more commands for the ticks up to this one. False if it already had.
    bool close_through(Tick tick);

    /// Starts a session: settles what the server had already dealt with, and marks the rest as unsent.
    void restart(const Admitted& admitted);
    /// The next command that this session has not carried, if the server has room for it. It lasts until the
    /// next change.
    std::optional<Submit> next_unsent();

    /// Tells the listener whether a command was accepted, unless it is not ours or was already reported.
    void settle(std::uint32_t number, bool accepted);
    void settle_those_in(std::span<const Command> commands);
    void refuse_all();
    [[nodiscard]] std::uint64_t refused() const { return refused_; }

    /// Lists the commands expected in `tick`. One that has missed its own is expected in the first after
    /// `newest`.
    void guess(Tick tick, Tick newest, std::vector<Command>& commands) const;

private:
    using Commands = std::vector<ScheduledCommand>;

    Commands::iterator first_after(std::uint32_t number);

    Seat seat_;
    MatchListener& listener_;
    Commands unsettled_;
    std::uint32_t last_number_ = 0;
    std::uint32_t last_sent_ = 0;
    std::uint64_t refused_ = 0;
    Tick earliest_target_{};
    Tick closed_through_{};
};

} // namespace lockhit::detail::lockstep
