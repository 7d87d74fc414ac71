#pragma once

#include "base/bytes.hpp"

namespace lockhit::detail {

struct StoredState;

/// XXH3-64.
std::uint64_t hash_bytes(Bytes bytes);

/// What `Simulation::hash` gave for this state.
std::uint64_t hash_stored(const StoredState& state);

} // namespace lockhit::detail
