#include "lockhit/state/simulation.hpp"

#include "state/hash.hpp"

#include <memory>

namespace lockhit {

Simulation::Simulation(SimulationInfo info)
    : info_{std::move(info)}, rules_hash_{detail::hash_bytes(info_.rules)} {}

void Simulation::step(std::span<const Command> commands) {
    tick_ = tick_ + 1;
    work_ = 0;
    run_tick(commands);
}

void Simulation::step(std::span<const Command> commands, Trace& trace) {
    // A game's tick may throw.
    const auto stop_tracing = [](Simulation* simulation) { simulation->trace_ = nullptr; };
    const std::unique_ptr<Simulation, decltype(stop_tracing)> tracing{this, stop_tracing};
    trace_ = &trace;
    step(commands);
}

void Simulation::note_phase(std::string_view name) const {
    trace_->push_back({.kind = StepKind::phase, .subject = std::string{name}, .result = hash_text(hash())});
}

std::string hash_text(std::uint64_t hash) {
    std::string text;
    for (int shift = 60; shift >= 0; shift -= 4) {
        text += "0123456789abcdef"[hash >> shift & 15];
    }
    return text;
}

} // namespace lockhit
