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
        take_tick(commands);
    }
    [[nodiscard]] Tick tick() const { return tick_; }

    /// Decides what it can, and marks each member that is wrong as in need of a state.
    virtual void check_hashes(Members& members, Dropped& /*dropped*/, Microseconds now) {
        compare(members, now);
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
    Authority(const ServerDef& def, TickRate rate, const Snapshot& start)
        : listener{def.listener != nullptr ? *def.listener : null_listener_},
          agreed_hashes{start.tick(), start.hash(), 2 * std::size_t{rate.ticks_in(def.max_lag)}},
          tick_(start.tick()) {}

    void compare(Members& members, Microseconds now) {
        for (auto& [peer, member] : members) {
            if (const std::optional<Desync> desync = agreed_hashes.compare(member)) {
                member.need_state(desync->tick, tick_, now);
                tell(member, *desync);
            }
        }
    }

    void tell(Member& member, const Desync& desync) {
        member.send(Mismatch{desync});
        listener.on_desync(desync);
    }

    MatchListener& listener;
    AgreedHashes agreed_hashes;

private:
    virtual void take_tick(std::span<const Command> commands) = 0;

    MatchListener null_listener_;
    Tick tick_;
};

} // namespace lockhit::detail::lockstep
