#pragma once

#include "lockhit/state/factory.hpp"
#include "simulation.hpp"

namespace lockhit::c {

/// Makes simulations through the caller's factory, or else plain worlds that C can look at.
class Maker {
public:
    explicit Maker(const LockhitSimulationFactory* factory);

    /// Valid while this is.
    SimulationFactory factory();

    [[nodiscard]] LockhitSimulation* last() const { return last_; }

private:
    Result<void> make_plain(const SimulationInfo& info);
    Result<void> ask(const SimulationInfo& info);

    LockhitSimulationFactory factory_;
    LockhitSimulation* last_ = nullptr;
};

} // namespace lockhit::c
