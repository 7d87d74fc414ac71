#include "combat/fight/evaluate.hpp"

#include "combat/fight/stats.hpp"
#include "combat/fight/watch.hpp"

namespace lockhit::detail {
namespace {

constexpr Precise truth(bool fact) {
    return Precise::from_int(fact ? 1 : 0);
}

Ratio ratio_of(Precise value) {
    return Ratio::from_raw((value * Precise::from_int(Ratio::scale)).round());
}

/// The exponent is rounded to a whole number.
Precise raised(Precise base, Precise exponent) {
    const std::int64_t times = exponent.round();
    Precise result = truth(true);
    for (std::uint64_t left = magnitude(times); left != 0; left >>= 1) {
        result = (left & 1) != 0 ? result * base : result;
        base = base * base;
    }
    return times < 0 ? truth(true) / result : result;
}

UnitId unit_of(Who who, const Scope& scope) {
    return who == Who::caster ? scope.cast.caster : scope.occasion.target;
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
    if (step.op == Op::stat_at_cast && scope.occasion.cast != no_row) {
        const std::optional<Precise> captured = captured_stat(fight, scope.occasion.cast, id);
        return captured ? *captured : base_stat(type, scope.cast.caster_level, id);
    }
    if (!fight.state.units.exists(unit)) {
        // What a removed caster started still has the strength of its type.
        const bool has_base = step.who == Who::caster && step.op <= Op::stat_at_cast;
        return has_base ? base_stat(type, scope.cast.caster_level, id) : Precise{};
    }
    if (step.op == Op::has_tag) {
        return truth(fight.traits[unit.index].tags[id]);
    }
    return step.op == Op::stacks_of ? Precise::from_int(stacks_on(fight, unit.index, StatusId{id}))
                                    : stat_of(fight, unit.index, id);
}

Amount distance_to_target(const Scope& scope) {
    const Units& units = scope.fight.state.units;
    const UnitId target = scope.occasion.target;
    return distance(scope.from, units.exists(target) ? units.position[target.index] : scope.occasion.point);
}

Precise read_step(const FormulaStep& step, const Scope& scope) {
    const Occasion& occasion = scope.occasion;
    const Fight& fight = scope.fight;
    switch (step.op) {
    case Op::constant:
        return at_level(step.by_level, scope.cast.level);
    case Op::amount:
        return occasion.amount;
    case Op::stacks:
        return Precise::from_int(occasion.stacks);
    case Op::distance:
        return distance_to_target(scope);
    case Op::travelled:
        return occasion.travelled;
    case Op::hop:
        return Precise::from_int(occasion.hop);
    case Op::hit_count:
        return Precise::from_int(occasion.hit_count);
    case Op::repeat:
        return Precise::from_int(occasion.repeat);
    case Op::level:
        return Precise::from_int(scope.cast.level);
    case Op::killed:
        return truth(occasion.outcome == Outcome::killed);
    case Op::value_hook:
        return noted(scope, StepKind::hook_call, step.name,
                     fight.rules.value_hooks[step.id](*fight.game, hook_call(scope)));
    case Op::condition_hook:
        return truth(noted(scope, StepKind::hook_call, step.name,
                           fight.rules.condition_hooks[step.id](*fight.game, hook_call(scope))));
    default:
        return read_unit(step, scope);
    }
}

Precise apply_step(const FormulaStep& step, Precise value, const Scope& scope) {
    switch (step.op) {
    case Op::facing:
        return truth(faces(scope, step.who, value));
    case Op::chance:
        return truth(scope.rng == nullptr ||
                     noted(scope, StepKind::rng_draw, "chance", scope.rng->chance(ratio_of(value))));
    case Op::negate:
        return -value;
    default:
        return truth(value == Precise{});
    }
}

Precise apply_step(Op op, Precise a, Precise b, const Scope& scope) {
    switch (op) {
    case Op::random:
        return scope.rng == nullptr
                   ? (a + b) / Precise::from_int(2)
                   : noted(scope, StepKind::rng_draw, "random", scope.rng->between(a.amount(), b.amount()));
    case Op::add:
        return a + b;
    case Op::subtract:
        return a - b;
    case Op::multiply:
        return a * b;
    case Op::divide:
        return a / b;
    case Op::power:
        return raised(a, b);
    case Op::min:
        return std::min(a, b);
    case Op::max:
        return std::max(a, b);
    case Op::less:
        return truth(a < b);
    case Op::less_or_equal:
        return truth(a <= b);
    default:
        return truth(a == b);
    }
}

Precise run_steps(const Formula& formula, const Scope& scope) {
    std::array<Precise, max_formula_depth> stack;
    std::size_t depth = 0;
    for (const FormulaStep& step : formula.steps) {
        const std::size_t operands = operands_of(step.op);
        depth -= operands;
        stack[depth] = operands == 0   ? read_step(step, scope)
                       : operands == 1 ? apply_step(step, stack[depth], scope)
                                       : apply_step(step.op, stack[depth], stack[depth + 1], scope);
        ++depth;
    }
    return stack[0];
}

} // namespace

Precise evaluate(const Formula& formula, const Scope& scope) {
    if (!formula.given()) {
        return {};
    }
    return formula.steps.size() == 1 ? read_step(formula.steps[0], scope) : run_steps(formula, scope);
}

HookCall hook_call(const Scope& scope) {
    const Occasion& occasion = scope.occasion;
    const std::vector<Carrier>& carriers = scope.fight.state.carriers;
    return {.caster = scope.cast.caster,
            .target = occasion.target,
            .skill = scope.cast.skill,
            .carrier = occasion.carrier == no_row ? CarrierTypeId::none : carriers[occasion.carrier].type,
            .level = scope.cast.level,
            .point = scope.from,
            .amount = occasion.amount};
}

} // namespace lockhit::detail
