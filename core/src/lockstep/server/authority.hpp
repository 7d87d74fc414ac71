#pragma once

#include "lockhit/lockstep/server.hpp"
#include "lockstep/server/agreed_hashes.hpp"

namespace lockhit::detail::lockstep {

/// Where a server gets the truth from: each tick's hash, and a state to hand over.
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
    virtual void judge(Members& members, Dropped& /*dropped*/, Microseconds now) { compare(members, now); }
    /// Whether a member came with the present state.
    [[nodiscard]] bool agrees_with(const Member& member) const {
        return member.own_hash && member.own_hash == verdicts.hash_of(tick_);
    }
    /// Whether it has a state that will do for a member in need.
    [[nodiscard]] virtual bool can_serve(const Member& /*member*/, Microseconds /*now*/) const {
        return true;
    }
    /// Whether it has no state to hand over, and nobody to get one from.
    [[nodiscard]] virtual bool has_lost_state(const Members& /*members*/) const { return false; }
    /// An encoded `Handover` of the present tick.
    [[nodiscard]] virtual Buffer handover() const = 0;
    /// Tells it that the present tick is the last. True once it has no more need of the seats.
    virtual bool wind_up() { return true; }

protected:
    Authority(const ServerDef& def, TickRate rate, const Snapshot& start)
        : listener{*def.listener}, verdicts{start.tick(), start.hash(),
                                            2 * std::size_t{rate.ticks_in(def.max_lag)}},
          tick_(start.tick()) {}

    void compare(Members& members, Microseconds now) {
        for (auto& [peer, member] : members) {
            if (const std::optional<Desync> desync = verdicts.compare(member)) {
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
    Verdicts verdicts;

private:
    virtual void take_tick(std::span<const Command> commands) = 0;

    Tick tick_;
};

} // namespace lockhit::detail::lockstep
