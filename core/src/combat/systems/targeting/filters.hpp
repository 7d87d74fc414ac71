#pragma once

#include "combat/systems/formulas/scope.hpp"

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

} // namespace lockhit::detail
