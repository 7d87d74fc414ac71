#pragma once

#include "combat/state/fight.hpp"

// Following one of the rules' routes.
namespace lockhit::detail {

/// Starts the unit's route afresh: from its nearer end, or from the nearest point of a loop.
void restart_march(Fight& fight, std::uint32_t unit);

/// Nothing if it has no route, or has come to the end.
[[nodiscard]] std::optional<Vec2> next_point_of(const Fight& fight, std::uint32_t unit);

/// Walks on along the route. False at its end.
[[nodiscard]] bool march_on(Fight& fight, std::uint32_t row);

/// So that a unit that a fight has taken past its next point does not walk back to it.
void pass_point_if_beyond(Fight& fight, std::uint32_t row);

} // namespace lockhit::detail
