#pragma once

#include "lockstep/server/authority.hpp"

namespace lockhit::detail::lockstep {

/// The truth is the server's own simulation.
class Referee final : public Authority {
public:
    Referee(const ServerDef& def, Simulation& simulation)
        : Authority{def, TickRate{simulation.info().ticks_per_second}, Snapshot{simulation}},
          simulation_(simulation) {}

    [[nodiscard]] Buffer handover() const override {
        const Buffer snapshot = Snapshot{simulation_}.save();
        return encode(Handover{snapshot, {}});
    }

private:
    void take_tick(std::span<const Command> commands) override {
        listener.before_tick();
        simulation_.step(commands);
        const std::uint64_t hash = simulation_.hash();
        verdicts.add(hash);
        listener.on_tick(tick(), commands, hash);
    }

    Simulation& simulation_;
};

} // namespace lockhit::detail::lockstep
