#pragma once

#include "state/stored_state.hpp"

namespace lockhit::detail {

/// Whether the state is from an earlier version of the simulation, which `migrate` can bring up to date.
[[nodiscard]] bool is_of_earlier_version(const StoredIdentity& state, const Simulation& simulation);

/// The state under the simulation's own identity, with each column that was added since at its default.
/// Whether the rest fits the simulation is still to be checked.
[[nodiscard]] std::vector<std::uint8_t> migrate(Bytes state, const Simulation& simulation);

} // namespace lockhit::detail
