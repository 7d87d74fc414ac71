#pragma once

#include "lockstep/server/authority.hpp"
#include "state/claims.hpp"

namespace lockhit::detail::lockstep {

/// The correct state is that of the server's own simulation.
class Referee final : public Authority {
public:
    Referee(const ServerDef& def, Simulation& simulation)
        : Authority{def, TickRate{simulation.info().ticks_per_second}, Snapshot{simulation}},
          simulation_(simulation) {}

    [[nodiscard]] Buffer state_transfer() const override {
        const Buffer snapshot = Snapshot{simulation_}.save();
        return encode(StateTransfer{snapshot, {}});
    }

private:
    void take_tick(std::span<const Command> commands) override {
        listener.before_tick();
        simulation_.step(commands);
        const std::uint64_t hash = simulation_.hash();
        agreed_hashes.add({hash, true});
        listener.on_tick(tick(), commands, hash);
    }

    Simulation& simulation_;
    Claim claim_ = claim(simulation_);
};

} // namespace lockhit::detail::lockstep
