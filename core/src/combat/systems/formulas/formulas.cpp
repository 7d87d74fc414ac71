#include "combat/systems/formulas/formulas.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/formulas/arithmetic.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/stats.hpp"

namespace lockhit::detail {
namespace {

Ratio ratio_of(Precise value) {
    return Ratio::from_raw((value * Precise::from_int(Ratio::scale)).round());
}

UnitId unit_of(Who who, const Scope& scope) {
    return who == Who::caster ? scope.cast.caster : scope.context.target;
}

/// Whether one unit has the other within a full width of so many degrees ahead.
bool faces(const Scope& scope, Who who, Precise degrees) {
    const Units& units = scope.fight.state.units;
    const UnitId looker = unit_of(who, scope);
    const UnitId other = unit_of(who == Who::caster ? Who::target : Who::caster, scope);
    if (!units.exists(looker) || !units.exists(other)) {
        return false;
    }
    const Angle heading = units.heading[looker.index];
    const Vec2 offset = units.position[other.index] - units.position[looker.index];
    const Arc aside = offset == Vec2{} ? Arc{} : heading.turn_to(atan2(offset.y, offset.x));
    // The last places are a margin for rounding, so that a unit on the very edge counts.
    return std::max(aside, -aside) * 2 <= Arc::from_degrees(degrees.amount()) + Arc::from_raw(4);
}

Precise read_unit(const FormulaStep& step, const Scope& scope) {
    const Fight& fight = scope.fight;
    const UnitId unit = unit_of(step.who, scope);
    const auto id = static_cast<std::uint16_t>(step.id);
    const UnitType& type = fight.rules.units[number_of(scope.cast.caster_type)];
    // A preview has no cast, and reads the stat as it is.
    if (step.op == Op::stat_at_cast && scope.context.cast != no_row) {
        return stat_at_cast(fight, scope.context.cast, id);
    }
    if (!fight.state.units.exists(unit)) {
        // What a removed caster started still has the strength of its type.
        const bool has_base = step.who == Who::caster && step.op <= Op::stat_at_cast;
        return has_base ? type.base_stat(id, scope.cast.caster_level) : Precise{};
    }
    if (step.op == Op::has_tag) {
        return truth(fight.traits[unit.index].tags[id]);
    }
    return step.op == Op::stacks_of ? Precise::from_int(stacks_on(fight, unit.index, StatusId{id}))
                                    : stat_of(fight, unit.index, id);
}

Amount distance_to_target(const Scope& scope) {
    const Units& units = scope.fight.state.units;
    const UnitId target = scope.context.target;
    return distance(scope.from, units.exists(target) ? units.position[target.index] : scope.context.point);
}

Precise read_step(const FormulaStep& step, const Precise* operands, const Scope& scope) {
    const ActionContext& context = scope.context;
    const Fight& fight = scope.fight;
    switch (step.op) {
    case Op::constant:
        return at_level(step.by_level, scope.cast.level);
    case Op::amount:
        return context.amount;
    case Op::stacks:
        return Precise::from_int(context.stacks);
    case Op::distance:
        return distance_to_target(scope);
    case Op::travelled:
        return context.travelled;
    case Op::hop:
        return Precise::from_int(context.hop);
    case Op::hit_count:
        return Precise::from_int(context.hit_count);
    case Op::repeat:
        return Precise::from_int(context.repeat);
    case Op::level:
        return Precise::from_int(scope.cast.level);
    case Op::killed:
        return truth(context.outcome == Outcome::killed);
    case Op::facing:
        return truth(faces(scope, step.who, operands[0]));
    case Op::chance:
        return truth(scope.rng == nullptr ||
                     traced(scope, StepKind::rng_draw, "chance", scope.rng->chance(ratio_of(operands[0]))));
    case Op::random:
        return scope.rng == nullptr ? (operands[0] + operands[1]) / Precise::from_int(2)
                                    : traced(scope, StepKind::rng_draw, "random",
                                             scope.rng->between(operands[0].amount(), operands[1].amount()));
    case Op::value_hook:
        return traced(scope, StepKind::hook_call, step.name,
                      fight.rules.value_hooks[step.id](*fight.world, hook_call(scope)));
    case Op::condition_hook:
        return truth(traced(scope, StepKind::hook_call, step.name,
                            fight.rules.condition_hooks[step.id](*fight.world, hook_call(scope))));
    default:
        return read_unit(step, scope);
    }
}

} // namespace

std::optional<Precise> checked_value_of(const Formula& formula, const Scope& scope) {
    const auto [value, failed] =
        run_formula(formula, [&scope](const FormulaStep& step, const Precise* operands) {
            return read_step(step, operands, scope);
        });
    if (failed && scope.fight.has(Feature::formula_failures)) {
        note_failure(scope.fight, formula, scope.cast, scope.context.target);
        return std::nullopt;
    }
    return value;
}

Precise potency_of(const Formula& formula, const Scope& scope) {
    const auto [value, failed] =
        run_formula(formula, [&scope](const FormulaStep& step, const Precise* operands) {
            const bool is_of_applier = step.op == Op::constant || step.op == Op::level ||
                                       step.op == Op::random || reads_caster_stat(step);
            return is_of_applier ? read_step(step, operands, scope) : truth(true);
        });
    return failed ? Precise{} : value;
}

} // namespace lockhit::detail
