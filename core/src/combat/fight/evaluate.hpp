#pragma once

#include "combat/fight/fight.hpp"

namespace lockhit::detail {

/// All that a formula, a filter or a search may look at.
struct Scope {
    const Fight& fight;
    const Cast& cast;
    const Occasion& occasion;
    /// Where `distance` is measured from.
    Vec2 from{};
    /// Null in a preview, where every chance succeeds and `random` gives its middle.
    Rng* rng = nullptr;
};

/// Zero for a formula that was left out.
[[nodiscard]] Precise evaluate(const Formula& formula, const Scope& scope);

[[nodiscard]] inline Amount amount_of(const Value& value, const Scope& scope) {
    return value.given() ? evaluate(value, scope).amount() : Amount{};
}
/// The same, and never below zero.
[[nodiscard]] inline Amount size_of(const Value& value, const Scope& scope) {
    return std::max(amount_of(value, scope), Amount{});
}
/// Never below zero.
[[nodiscard]] inline std::uint32_t ticks_of(const Duration& duration, const Scope& scope) {
    return static_cast<std::uint32_t>(std::max<std::int64_t>(whole_ticks(evaluate(duration, scope)), 0));
}
/// True for a condition that was left out.
[[nodiscard]] inline bool holds(const Condition& condition, const Scope& scope) {
    return !condition.given() || evaluate(condition, scope) != Precise{};
}

/// What a hook is told.
[[nodiscard]] HookCall hook_call(const Scope& scope);

} // namespace lockhit::detail
