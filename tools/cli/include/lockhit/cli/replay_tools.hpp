#pragma once

#include "lockhit/state/factory.hpp"

namespace lockhit {

/// The commands `verify`, `info`, `dump`, `desync` and `synctest` for a game's own simulation, and `view` and
/// `why` if that derives from `World`. Call it from `main`, and return what it does. `verify` calls `factory`
/// from several threads at once.
int run_replay_tools(int argc, char** argv, const SimulationFactory& factory);

} // namespace lockhit
