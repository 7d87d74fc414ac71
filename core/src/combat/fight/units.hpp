#pragma once

#include "combat/fight/fight.hpp"

// Units coming, going and being found.
namespace lockhit::detail {

/// Adds a unit from a sound definition, unless the pool is full. It dies by itself at `expires_at`.
std::optional<UnitId> add_unit(Fight& fight, const UnitDef& def, Tick expires_at = never);
/// Puts a unit at its home with full health, and starts its passive skills.
void bring_to_life(Fight& fight, std::uint32_t unit);
/// Frees a unit's slot, which makes its id stale.
void remove_unit(Fight& fight, std::uint32_t unit);

void set_goal(Units& units, std::uint32_t unit, Vec2 goal);
/// Moves a unit. Carriers are swept against any move but a teleport.
void set_position(Fight& fight, std::uint32_t unit, Vec2 position, MoveKind kind);
/// Whether a living unit is neither pinned nor busy with a cast.
[[nodiscard]] inline bool may_walk(const Fight& fight, std::uint32_t unit) {
    return !fight.traits[unit].pinned && fight.state.units.cast[unit] == no_row;
}

/// `to - from` for two points of the world, which need not be checked for overflow.
[[nodiscard]] inline Vec2 offset_in_world(Vec2 from, Vec2 to) {
    return {Fixed::from_raw(to.x.raw() - from.x.raw()), Fixed::from_raw(to.y.raw() - from.y.raw())};
}

/// Each team under this has a group of its own in the index, and all others share the next.
inline constexpr unsigned teams_with_a_group = 4;
[[nodiscard]] inline std::uint32_t group_of(Team team) {
    return 1U << std::min<unsigned>(number_of(team), teams_with_a_group);
}

/// The living units, under their rows and in the groups of their teams.
[[nodiscard]] const SpatialIndex& living_units(const Fight& fight);
/// The groups that hold a living unit.
[[nodiscard]] inline std::uint32_t teams_present(const Fight& fight) {
    if (!fight.index_is_current) {
        static_cast<void>(living_units(fight));
    }
    return fight.index_groups;
}
/// Lists the rows of all living units, for a search too wide for the index.
void list_living_units(const Fight& fight, std::vector<std::uint64_t>& rows);

/// Works out all that is not state, as after a restore.
void derive_all(Fight& fight);

} // namespace lockhit::detail
