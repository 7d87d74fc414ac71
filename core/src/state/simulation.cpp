#include "lockhit/state/simulation.hpp"

#include "state/hash.hpp"

namespace lockhit {

Simulation::Simulation(SimulationInfo info)
    : info_{std::move(info)}, rules_hash_{detail::hash_bytes(info_.rules)} {}

void Simulation::step(std::span<const Command> commands) {
    tick_ = tick_ + 1;
    run_tick(commands);
}

std::string hash_text(std::uint64_t hash) {
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[hash >> shift & 15];
    }
    return text;
}

} // namespace lockhit
