#include "combat/systems/targeting/placement.hpp"

#include "combat/systems/formulas/trace.hpp"

namespace lockhit::detail {
namespace {

/// Any point of the ring, each as likely as any other.
Vec2 draw_in_ring(Rng& rng, Fixed inner, Fixed outer) {
    const Angle heading = rng.angle();
    const Wide distance_squared = rng.between(square(inner), square(outer));
    return Direction{heading} * Fixed{sqrt(distance_squared)};
}

Anchor actor_of(const ActionContext& context) {
    return context.carrier == no_row ? Anchor::caster : Anchor::carrier;
}

Angle turn_of(const Action& action, Scope scope) {
    if (!action.turn.formula.given()) {
        return action.turn.plain;
    }
    scope.from = position_of(actor_of(scope.context), scope);
    return Arc::from_degrees(amount_of(action.turn.formula, scope));
}

} // namespace

Placement place_action(const Action& action, const Scope& scope) {
    const ActionContext& context = scope.context;
    Placement place{.anchor = action.anchor.value_or(context.anchor),
                    .turn = turn_of(action, scope),
                    .has_area = action.has_area()};
    Vec2 offset = action.offset;
    if (context.repeat != 0) {
        place.turn += action.step_turn * context.repeat;
        offset += action.step_offset * context.repeat;
    }
    place.heading = context.heading + place.turn;
    place.offset = offset == Vec2{} ? offset : Pose::facing({}, place.heading).to_world(offset);
    if (action.scatter > Fixed{} && scope.rng != nullptr) {
        place.scatter = traced(scope, StepKind::rng_draw, "scatter",
                               draw_in_ring(*scope.rng, action.min_scatter, action.scatter));
    }
    place.point = clamp_to_world(position_of(place.anchor, scope) + place.offset + place.scatter);

    place.is_implied = !place.has_area && !action.anchor;
    const bool stands_apart = place.has_area || (action.anchor && place.anchor != Anchor::target);
    place.source = stands_apart ? place.point : position_of(actor_of(context), scope);
    return place;
}

Vec2 position_of(Anchor anchor, const Scope& scope) {
    const State& state = scope.fight.state;
    if (const UnitId unit = unit_at(anchor, scope); state.units.exists(unit)) {
        return state.units.position[unit.index];
    }
    if (anchor == Anchor::carrier && scope.context.carrier != no_row) {
        return state.carriers.position[scope.context.carrier];
    }
    if (anchor == Anchor::home && state.units.exists(scope.cast.caster)) {
        return state.units.home[scope.cast.caster.index];
    }
    return anchor == Anchor::caster || anchor == Anchor::origin || anchor == Anchor::home
               ? scope.cast.origin
               : scope.context.point;
}

UnitId unit_at(Anchor anchor, const Scope& scope) {
    const std::optional<Who> who = who_at(anchor);
    return who ? unit_named(*who, scope) : no_unit;
}

} // namespace lockhit::detail
