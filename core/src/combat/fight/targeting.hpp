#pragma once

#include "combat/fight/placement.hpp"

// From an action's area to the units that it picks: area, filter, memory, selection. Nothing here changes
// state.
namespace lockhit::detail {

/// Whether the filter lets an existing unit through. One that names no side lets `sides` through.
[[nodiscard]] bool passes(const Filter& filter, std::uint32_t unit, const Scope& scope,
                          Flags<Side> sides = Side::enemy);

inline constexpr Flags<Side> any_side = [] {
    Flags<Side> all;
    all.bits = 0b1111;
    return all;
}();

/// The groups of `living_units` that hold every unit that `passes` lets through by default.
[[nodiscard]] std::uint32_t groups_for(const Filter& filter, const Scope& scope);

/// Lists the living units of the groups that the shape hits, by row. Each counts as `margin` larger than it
/// is. Units of other groups may be listed too.
void find_in_area(const Fight& fight, const Shape& shape, const Pose& pose, Test test, Fixed margin,
                  std::vector<std::uint64_t>& rows, std::uint32_t groups = all_groups);

/// An action's `area` for this level and repeat. One that grows is the blender's.
[[nodiscard]] const Shape& area_of(const Action& action, const Scope& scope, Blender& blender);

/// Fills `search.picks` for an action that has an area.
void pick_targets(const Action& action, const Placement& place, const Scope& scope, Search& search);

/// The unit that an action with no area acts on, which may be none. Nothing if its filter or memory says no.
[[nodiscard]] std::optional<UnitId> pick_subject(const Action& action, const Placement& place,
                                                 const Scope& scope);

} // namespace lockhit::detail
