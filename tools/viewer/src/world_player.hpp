#pragma once

#include "lockhit/replay/player.hpp"

namespace lockhit::viewer {

/// A player whose simulation is a `World`. An error names the replay.
Result<ReplayPlayer> open_world_player(const ReplaySource& replay, const SimulationFactory& factory);

} // namespace lockhit::viewer
