#pragma once

#include "lockhit/state/simulation.hpp"

#include <functional>
#include <memory>

namespace lockhit {

/// Makes a simulation with the name, behaviour version and rules that are asked for, in any state. For a name
/// or version that it does not know, it returns an `unsupported` error.
using SimulationFactory = std::function<Result<std::unique_ptr<Simulation>>(const SimulationInfo&)>;

} // namespace lockhit
