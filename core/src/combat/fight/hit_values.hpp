#pragma once

#include "combat/fight/placement.hpp"

// Working out whom an effect lands on, and with what. Nothing here changes state but the Rng.
namespace lockhit::detail {

[[nodiscard]] UnitId recipient_of(const Effect& effect, const Scope& scope);
/// Whether the action does anything to its target at once, as a shot or a dash does not.
[[nodiscard]] bool acts_on_target(const Action& action);

[[nodiscard]] Hit work_out(const Effect& effect, const Placement& place, const Scope& scope);

} // namespace lockhit::detail
