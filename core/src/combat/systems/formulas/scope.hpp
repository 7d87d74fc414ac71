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
    /// Who sees itself as it is now, and others as they were before their turns.
    UnitId reader = cast.caster;

    /// The status that the action came from, or else the one that put the skill in its slot.
    [[nodiscard]] std::uint32_t status() const {
        return context.status != no_row ? context.status : cast.status;
    }
};

/// For the formulas of the skill itself, which no action is behind.
[[nodiscard]] inline Scope scope_before(const Fight& fight, const Cast& cast) {
    static constexpr ActionContext no_context{};
    return {fight, cast, no_context, cast.origin};
}

/// `no_unit` with no status.
[[nodiscard]] inline UnitId unit_of_status(Who who, const Fight& fight, std::uint32_t status) {
    const Statuses& statuses = fight.state.statuses;
    if (status == no_row) {
        return no_unit;
    }
    if (who == Who::holder) {
        return {statuses.holder[status], statuses.holder_generation[status]};
    }
    return who == Who::applier ? fight.applier_of(status) : statuses.marked[status];
}

/// A caster that is no summon is its own owner.
[[nodiscard]] inline UnitId unit_named(Who who, const Scope& scope) {
    if (who <= Who::target) {
        return who == Who::caster ? scope.cast.caster : scope.context.target;
    }
    if (who == Who::aimed) {
        return scope.cast.target;
    }
    if (who == Who::owner) {
        return scope.cast.owner != no_unit ? scope.cast.owner : scope.cast.caster;
    }
    return unit_of_status(who, scope.fight, scope.status());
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
