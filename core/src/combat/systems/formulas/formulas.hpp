#pragma once

#include "combat/systems/formulas/scope.hpp"

namespace lockhit::detail {

/// Zero for a formula that was left out.
[[nodiscard]] Precise run_steps(const Formula& formula, const Scope& scope);

/// The same. Most formulas are one number, and that costs no call.
[[nodiscard]] inline Precise value_of(const Formula& formula, const Scope& scope) {
    const bool is_number = formula.steps.size() == 1 && formula.steps[0].op == Op::constant;
    return is_number ? at_level(formula.steps[0].by_level, scope.cast.level) : run_steps(formula, scope);
}

[[nodiscard]] inline Amount amount_of(const Value& value, const Scope& scope) {
    return value.given() ? value_of(value, scope).amount() : Amount{};
}
/// The same, and never below zero.
[[nodiscard]] inline Amount size_of(const Value& value, const Scope& scope) {
    return std::max(amount_of(value, scope), Amount{});
}
/// Never below zero.
[[nodiscard]] inline std::uint32_t ticks_of(const Duration& duration, const Scope& scope) {
    return static_cast<std::uint32_t>(std::max<std::int64_t>(whole_ticks(value_of(duration, scope)), 0));
}
/// True for a condition that was left out.
[[nodiscard]] inline bool holds(const Condition& condition, const Scope& scope) {
    return !condition.given() || value_of(condition, scope) != Precise{};
}

} // namespace lockhit::detail
