#pragma once

#include "lockstep/server/authority.hpp"

namespace lockhit::detail::lockstep {

/// The correct hash is the one that most seats report. It keeps a checkpoint, which is a seat's snapshot that
/// had the agreed hash, and the ticks since, so the match outlives the loss of every client.
class Relay final : public Authority {
public:
    Relay(const ServerDef& def, TickRate rate, const Snapshot& start);

    void check_hashes(Members& members, Dropped& dropped, Microseconds now) override;
    [[nodiscard]] bool can_serve(const Member& member, Microseconds now) const override;
    [[nodiscard]] bool has_lost_state(const Members& members) const override;
    [[nodiscard]] Buffer state_transfer() const override;
    bool finish() override;

private:
    void take_tick(std::span<const Command> commands) override;

    bool decide_next(Members& members);
    void tell_agreed_ticks();
    void collect_snapshot(Member& member, Dropped& dropped);
    void adopt(Snapshot snapshot);
    [[nodiscard]] bool wants_snapshot(const Members& members) const;
    void ask_for_snapshot(Members& members, Microseconds now);

    TickRate rate_;
    /// How long a seat has to send a snapshot before the next is asked.
    Microseconds retry_after_;
    Snapshot checkpoint_;
    Tick checkpoint_tick_;
    /// The ticks after `log_start_`. It is the checkpoint's tick, unless the log has overflowed.
    ListQueue<Command> log_;
    Tick log_start_;
    /// The last tick that the listener has heard of.
    Tick told_;
    std::vector<std::uint64_t> votes_;
    bool tied_ = false;
    bool ending_ = false;
    Peer last_asked_{};
    std::optional<Microseconds> asked_at_;
};

} // namespace lockhit::detail::lockstep
