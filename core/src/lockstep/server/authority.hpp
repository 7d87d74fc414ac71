#pragma once

#include "lockhit/lockstep/server.hpp"
#include "lockstep/server/agreed_hashes.hpp"

namespace lockhit::detail::lockstep {

/// A server's source of each tick's correct hash, and of a state to send to clients.
class Authority {
public:
    virtual ~Authority() = default;
    Authority(const Authority&) = delete;
    Authority& operator=(const Authority&) = delete;

    /// Makes the next tick.
    void add_tick(std::span<const Command> commands) {
        tick_ = tick_ + 1;
        log_.push_back(commands);
        take_tick(commands);
    }
    [[nodiscard]] Tick tick() const { return tick_; }

    /// Decides what it can, and marks each member that is wrong as in need of a state.
    virtual void check_hashes(Witnesses& witnesses, Dropped& /*dropped*/, Microseconds now) {
        compare(witnesses, now);
        forget_old_ticks(witnesses, tick_);
    }

    /// Whether it still has the commands of every tick after this one, and those of one of them.
    [[nodiscard]] bool has_ticks_after(Tick tick) const { return ticks_between(tick, tick_) <= log_.size(); }
    [[nodiscard]] std::span<const Command> commands_of(Tick tick) const {
        return log_[log_.size() - 1 - ticks_between(tick, tick_)];
    }
    /// Whether a member came with the present state.
    [[nodiscard]] bool agrees_with(const Member& member) const {
        return member.own_hash && member.own_hash == agreed_hashes.hash_of(tick_);
    }
    /// Whether it has a state that will do for a member in need.
    [[nodiscard]] virtual bool can_serve(const Member& /*member*/, Microseconds /*now*/) const {
        return true;
    }
    /// Whether it has no state to send, and nobody to get one from.
    [[nodiscard]] virtual bool has_lost_state(const Members& /*members*/) const { return false; }
    /// An encoded `StateTransfer` of the present tick.
    [[nodiscard]] virtual Buffer state_transfer() const = 0;
    /// Tells it that the present tick is the last. True once it has no more need of the seats.
    virtual bool finish() { return true; }

protected:
    Authority(const ServerDef& def, TickRate tick_rate, const Snapshot& start)
        : listener{def.listener != nullptr ? *def.listener : null_listener_},
          agreed_hashes{start.tick(), start.hash()}, rate{tick_rate},
          tick_(start.tick()), least_hashes_kept_{2 * tick_rate.ticks_in(def.max_lag)} {}

    void compare(Witnesses& witnesses, Microseconds now);
    void tell(Member& member, const Desync& desync);
    void tell(Absentee& absentee, const Desync& desync);
    /// Keeps what the witnesses may yet need, and the ticks after `needed`, for up to `longest_log`.
    void forget_old_ticks(const Witnesses& witnesses, Tick needed);

    MatchListener& listener;
    AgreedHashes agreed_hashes;
    TickRate rate;

private:
    virtual void take_tick(std::span<const Command> commands) = 0;

    MatchListener null_listener_;
    Tick tick_;
    std::uint32_t least_hashes_kept_;
    /// The commands of the latest ticks.
    ListQueue<Command> log_;
};

} // namespace lockhit::detail::lockstep
