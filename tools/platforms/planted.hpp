#pragma once

#include "lockhit/state/simulation.hpp"

#include <cstring>

namespace lockhit::probe {

/// A simulation with a mistake that only some platforms show, to prove that the platform run notices one.
class Planted final : public Simulation {
public:
    static bool exists(std::string_view name) { return name == "byte-order" || name == "pointer-width"; }

    explicit Planted(const SimulationInfo& info) : Simulation{info} {}

private:
    void run_tick(std::span<const Command> /*commands*/) override {
        const std::uint64_t drawn = rng_.next();
        if (info().name == "byte-order") {
            std::memcpy(&first_byte_, &drawn, 1);
        } else {
            narrowed_ = static_cast<std::size_t>(drawn);
        }
    }

    void walk(StateWalker& walker) override {
        walker.value("rng", rng_);
        walker.value("first_byte", first_byte_);
        walker.value("narrowed", narrowed_);
    }

    Rng rng_;
    std::uint8_t first_byte_ = 0;
    std::uint64_t narrowed_ = 0;
};

} // namespace lockhit::probe
