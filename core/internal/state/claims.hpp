#pragma once

#include "lockhit/base/result.hpp"
#include "lockhit/state/simulation.hpp"

#include <memory>

namespace lockhit::detail {

/// Held by a recorder, a server or a client. While one lives, only a tick or a restore may change the
/// simulation.
using Claim = std::shared_ptr<const void>;

[[nodiscard]] Claim claim(const Simulation& simulation);
[[nodiscard]] bool is_claimed(const Simulation& simulation);

/// Refuses a simulation whose replays would be run by other code than its own.
[[nodiscard]] Result<void> check_name(const Simulation& simulation);

} // namespace lockhit::detail
