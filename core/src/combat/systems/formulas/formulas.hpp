#pragma once

#include "combat/systems/formulas/scope.hpp"
#include <optional>

namespace lockhit::detail {

/// Zero for a formula that was left out. Nothing for one that fails, which is noted for an event.
[[nodiscard]] std::optional<Precise> checked_value_of(const Formula& formula, const Scope& scope);

/// What the formula comes to for the scope's caster and level, with 1 for all else that it reads.
[[nodiscard]] Precise potency_of(const Formula& formula, const Scope& scope);

/// Zero for a formula that fails. Most formulas are one number, and that costs no call.
[[nodiscard]] inline Precise value_of(const Formula& formula, const Scope& scope) {
    const bool is_number = formula.steps.size() == 1 && formula.steps[0].op == Op::constant;
    return is_number ? at_level(formula.steps[0].by_level, scope.cast.level)
                     : checked_value_of(formula, scope).value_or(Precise{});
}

[[nodiscard]] inline Amount amount_of(const Value& value, const Scope& scope) {
    return value.given() ? value_of(value, scope).amount() : Amount{};
}
/// The same, and never below zero.
[[nodiscard]] inline Amount size_of(const Value& value, const Scope& scope) {
    return std::max(amount_of(value, scope), Amount{});
}
[[nodiscard]] inline FineTime signed_time_of(const Duration& duration, const Scope& scope,
                                             FineTime least = fine_tick) {
    const Precise ticks = value_of(duration, scope);
    return scope.fight.has(Feature::fine_time) ? fine_ticks(ticks, least) : whole_ticks(ticks) * fine_tick;
}

/// The same, and never below zero.
[[nodiscard]] inline FineTime time_of(const Duration& duration, const Scope& scope,
                                      FineTime least = fine_tick) {
    return std::max<FineTime>(signed_time_of(duration, scope, least), 0);
}

/// True for a condition that was left out.
[[nodiscard]] inline bool holds(const Condition& condition, const Scope& scope) {
    return !condition.given() || value_of(condition, scope) != Precise{};
}

} // namespace lockhit::detail
