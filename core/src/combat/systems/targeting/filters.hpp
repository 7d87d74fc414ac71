#pragma once

#include "combat/systems/formulas/scope.hpp"

namespace lockhit::detail {

/// Whether the filter lets an existing unit through. One that names no side lets `sides` through.
/// `any_side` is for a unit that was picked before, and that stays picked if it has become untargetable.
[[nodiscard]] bool passes(const Filter& filter, std::uint32_t unit, const Scope& scope,
                          Flags<Side> sides = Side::enemy);

inline constexpr Flags<Side> any_side = [] {
    Flags<Side> all;
    all.bits = 0b1111;
    return all;
}();

/// Whether a team can no longer aim at the unit, or pick it.
[[nodiscard]] inline bool is_untargetable(const Fight& fight, Team team, std::uint32_t unit) {
    return fight.traits[unit].is_untargetable &&
           GameCalls::relation(fight, team, fight.state.units.team[unit]) != Relation::ally;
}

/// The groups of `living_units` that hold every unit that `passes` lets through by default.
[[nodiscard]] std::uint32_t groups_for(const Filter& filter, const Scope& scope);

} // namespace lockhit::detail
