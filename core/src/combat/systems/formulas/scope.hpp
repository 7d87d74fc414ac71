#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// All that a formula, a filter or a search may look at.
struct Scope {
    const Fight& fight;
    const Cast& cast;
    const ActionContext& context;
    /// Where `distance` is measured from.
    Vec2 from{};
    /// Null in a preview, where every chance succeeds and `random` gives its middle.
    Rng* rng = nullptr;
};

/// For the formulas of the skill itself, which no action is behind.
[[nodiscard]] inline Scope scope_before(const Fight& fight, const Cast& cast) {
    static constexpr ActionContext no_context{};
    return {fight, cast, no_context, cast.origin};
}

/// What a hook is told.
[[nodiscard]] inline HookCall hook_call(const Scope& scope) {
    const ActionContext& context = scope.context;
    return {.caster = scope.cast.caster,
            .target = context.target,
            .skill = scope.cast.skill,
            .carrier = context.carrier == no_row ? CarrierTypeId::none
                                                 : scope.fight.state.carriers.type[context.carrier],
            .level = scope.cast.level,
            .point = scope.from,
            .amount = context.amount};
}

} // namespace lockhit::detail
