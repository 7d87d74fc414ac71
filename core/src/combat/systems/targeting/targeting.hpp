#pragma once

#include "combat/systems/targeting/placement.hpp"

// From an action's area to the units that it picks: area, filter, memory, selection. Nothing here changes
// state.
namespace lockhit::detail {

/// An action's `area` for this level and repeat. One that grows is the blender's.
[[nodiscard]] const Shape& area_of(const Action& action, const Scope& scope, Blender& blender);

/// Fills `search.picks` for an action that has an area.
void pick_targets(const Action& action, const Placement& place, const Scope& scope, Search& search);

/// The unit that an action with no area acts on, which may be none. Nothing if its filter or memory says no.
[[nodiscard]] std::optional<UnitId> pick_subject(const Action& action, const Placement& place,
                                                 const Scope& scope);

} // namespace lockhit::detail
