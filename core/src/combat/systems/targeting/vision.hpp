#pragma once

#include "combat/state/fight.hpp"

// What each team sees. It follows from the state as it stands, and is never stored.
namespace lockhit::detail {

/// Whether neither a wall nor the game hides the unit's centre from the point.
[[nodiscard]] bool has_line_of_sight(const Fight& fight, Vec2 from, std::uint32_t unit);

/// `asker` is a unit of the team's that is tried first, which changes no answer.
[[nodiscard]] bool is_spotted(const Fight& fight, Team team, std::uint32_t unit, std::uint32_t asker);

[[nodiscard]] inline bool is_seen(const Fight& fight, Team team, std::uint32_t unit,
                                  std::uint32_t asker = no_row) {
    return !fight.viewers || is_spotted(fight, team, unit, asker);
}

[[nodiscard]] bool is_seen(const Fight& fight, Team team, Vec2 point);

} // namespace lockhit::detail
