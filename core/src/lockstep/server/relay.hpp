#pragma once

#include "lockstep/server/authority.hpp"

namespace lockhit::detail::lockstep {

/// The correct hash is the one that most seats report. It keeps a checkpoint, which is a seat's snapshot that
/// had the agreed hash, and the ticks since. So the match outlives the loss of every client, and a newcomer
/// can check a seat that was alone.
class Relay final : public Authority {
public:
    Relay(const ServerDef& def, TickRate tick_rate, const Snapshot& start);

    void check_hashes(Witnesses& witnesses, Dropped& dropped, Microseconds now) override;
    [[nodiscard]] bool can_serve(const Member& member, Microseconds now) const override;
    [[nodiscard]] bool has_lost_state(const Members& members) const override;
    [[nodiscard]] Buffer state_transfer() const override;
    bool finish() override;

private:
    void take_tick(std::span<const Command> /*commands*/) override {}

    bool decide_next(Witnesses& witnesses);
    void tell_of_tie(Witnesses& witnesses, Tick tied);
    void collect_snapshot(Member& member, Dropped& dropped);
    [[nodiscard]] bool trusts(Tick tick) const;
    [[nodiscard]] bool wants_snapshot(const Members& members) const;
    void ask_for_snapshot(Members& members, Microseconds now);

    bool has_one_seat_;
    /// How long a seat has to send a snapshot before the next is asked.
    Microseconds retry_after_;
    Snapshot checkpoint_;
    Tick checkpoint_tick_;
    std::vector<std::uint64_t> votes_;
    bool tied_ = false;
    bool ending_ = false;
    Peer last_asked_{};
    std::optional<Microseconds> asked_at_;
};

} // namespace lockhit::detail::lockstep
