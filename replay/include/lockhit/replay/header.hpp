#pragma once

#include "lockhit/state/snapshot.hpp"

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace lockhit {

/// The game's own notes on a match, as keys and values in the order given. No hash of the state covers them.
/// There are at most 256, with keys of up to 256 bytes and values of up to 65,536.
using Metadata = std::vector<std::pair<std::string, std::string>>;

/// What a replay says before its first tick. Its text comes from the file: show it through `printable`.
struct ReplayHeader {
    SimulationInfo simulation;
    /// The state when recording began, which may be at any tick.
    Snapshot start;
    /// The hash that the recording machine had for that state.
    std::uint64_t start_hash = 0;
    Metadata metadata;
};

} // namespace lockhit
