#include "combat/systems/formulas/formulas.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/formulas/arithmetic.hpp"
#include "combat/systems/formulas/surroundings.hpp"
#include "combat/systems/formulas/trace.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/history.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/variables.hpp"

namespace lockhit::detail {
namespace {

Ratio ratio_of(Precise value) {
    return Ratio::from_raw((value * Precise::from_int(Ratio::scale)).round());
}

Precise read_past(Op op, Precise seconds, std::uint32_t unit, const Scope& scope) {
    const Fight& fight = scope.fight;
    const std::int64_t ticks =
        whole_ticks(std::max(seconds, Precise{}) * Precise::from_int(fight.rules.ticks_per_second));
    const PastState past = state_ago(fight, unit, static_cast<std::uint32_t>(ticks), scope.reader);
    if (op == Op::distance_ago) {
        return distance(past.position, fight.state.units.position[unit]);
    }
    return op == Op::health_ago ? past.health : past.resource;
}

/// Of the longest of them. A status with no end has longer than any time that rules can give.
Precise seconds_left(const Fight& fight, std::uint32_t unit, StatusId type) {
    const Tick end = std::max(fight.now, fight.status_lists.last_end(unit, type));
    return fight.in_seconds(count(end) - count(fight.now));
}

/// Of the carrier, or else of the status, or else of the cast.
Precise age_of(const Scope& scope) {
    const Fight& fight = scope.fight;
    const ActionContext& context = scope.context;
    if (context.carrier != no_row) {
        return fight.in_seconds(fight.state.carriers.age[context.carrier]);
    }
    if (scope.status() != no_row) {
        return fight.seconds_since(fight.state.statuses.applied_at[scope.status()]);
    }
    return context.cast == no_row ? Precise{} : fight.seconds_since(scope.cast.release_at);
}

Precise read_unit(const FormulaStep& step, const Precise* operands, const Scope& scope) {
    const Fight& fight = scope.fight;
    const UnitId unit = unit_named(step.who, scope);
    const auto id = static_cast<std::uint16_t>(step.id);
    const UnitType& type = fight.rules.units[number_of(scope.cast.caster_type)];
    // A preview has no cast, and reads the stat as it is.
    if (step.op == Op::stat_at_cast && scope.context.cast != no_row) {
        return stat_at_cast(fight, scope.context.cast, id, step.who);
    }
    if (!fight.state.units.exists(unit)) {
        // What a removed caster started still has the strength of its type.
        const bool has_base =
            step.who == Who::caster && (step.op <= Op::stat_at_cast || step.op == Op::base_stat);
        return has_base ? type.base_stat(id, scope.cast.caster_level) : Precise{};
    }
    switch (step.op) {
    case Op::has_tag:
        return truth(fight.traits[unit.index].tags[id]);
    case Op::stacks_of:
        return Precise::from_int(stacks_on(fight, unit.index, StatusId{id}));
    case Op::own_stacks:
        return Precise::from_int(stacks_on(fight, unit.index, StatusId{id}, scope.cast.caster));
    case Op::base_stat:
        return base_stat_of(fight, unit.index, id);
    case Op::time_left:
        return seconds_left(fight, unit.index, StatusId{id});
    case Op::health_ago:
    case Op::resource_ago:
    case Op::distance_ago:
        return read_past(step.op, operands[0], unit.index, scope);
    case Op::skill_level:
    case Op::cooldown_left:
    case Op::carriers_of:
        return turn_value(fight, {step.op, id}, unit, scope.reader);
    default:
        return stat_of(fight, unit.index, id, scope.reader);
    }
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
    case Op::times_hit:
        return Precise::from_int(fight.state.memories.value_of(key_of_times_hit(context.cast, context.target))
                                     .value_or(context.cast == no_row ? 1 : 0));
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
    case Op::died:
        return truth(context.outcome >= Outcome::killed);
    case Op::enemies_at_point:
    case Op::allies_at_point:
        return read_surroundings(step, operands, scope);
    case Op::status_variable:
        return value_of_variable(fight, static_cast<std::uint16_t>(step.id), scope.status());
    case Op::cast_variable:
        return value_of_variable(fight, static_cast<std::uint16_t>(step.id),
                                 cast_with_variables(fight, context.cast, scope.status()));
    case Op::charged:
        return context.cast == no_row ? fight.in_seconds(scope.cast.charged)
                                      : fight.seconds_charged(context.cast);
    case Op::cost:
        return scope.cast.cost;
    case Op::age:
        return age_of(scope);
    default:
        return reads_surroundings(step) ? read_surroundings(step, operands, scope)
                                        : read_unit(step, operands, scope);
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

Precise value_at_age(const Formula& formula, const Scope& scope, std::uint32_t ticks) {
    const auto [value, failed] = run_formula(formula, [&](const FormulaStep& step, const Precise* operands) {
        return step.op == Op::age ? scope.fight.in_seconds(ticks) : read_step(step, operands, scope);
    });
    if (failed) {
        note_failure(scope.fight, formula, scope.cast, scope.context.target);
    }
    return failed ? Precise{} : value;
}

Precise potency_of(const Formula& formula, const Scope& scope) {
    const auto [value,
                failed] = run_formula(formula, [&scope](const FormulaStep& step, const Precise* operands) {
        const bool is_of_applier = step.op == Op::constant || step.op == Op::level || step.op == Op::random ||
                                   step.op == Op::charged || reads_caster_stat(step);
        return is_of_applier ? read_step(step, operands, scope) : truth(true);
    });
    return failed ? Precise{} : value;
}

} // namespace lockhit::detail
