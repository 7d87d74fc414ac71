#include "combat/fight/placement.hpp"

#include "combat/fight/watch.hpp"

namespace lockhit::detail {
namespace {

/// Any point of the disc, each as likely as any other.
Vec2 draw_in_disc(Rng& rng, Fixed radius) {
    const Angle heading = rng.angle();
    const Wide distance_squared = rng.between(Wide{}, square(radius));
    return Direction{heading} * Fixed{sqrt(distance_squared)};
}

} // namespace

Placement place_action(const Action& action, const Scope& scope) {
    const Occasion& occasion = scope.occasion;
    Placement place{.anchor = action.anchor.value_or(occasion.anchor),
                    .turn = action.turn,
                    .has_area = action.has_area()};
    Vec2 offset = action.offset;
    if (occasion.repeat != 0) {
        place.turn += action.step_turn * occasion.repeat;
        offset += action.step_offset * occasion.repeat;
    }
    place.heading = occasion.heading + place.turn;
    place.offset = offset == Vec2{} ? offset : Pose::facing({}, place.heading).to_world(offset);
    const bool scatters = action.scatter > Fixed{} && scope.rng != nullptr;
    const Vec2 scatter =
        scatters ? noted(scope, StepKind::rng_draw, "scatter", draw_in_disc(*scope.rng, action.scatter))
                 : Vec2{};
    place.point = clamp_to_world(position_of(place.anchor, scope) + place.offset + scatter);

    place.is_implied = !place.has_area && !action.anchor;
    const bool stands_apart = place.has_area || (action.anchor && place.anchor != Anchor::target);
    const Anchor actor = occasion.carrier == no_row ? Anchor::caster : Anchor::carrier;
    place.source = stands_apart ? place.point : position_of(actor, scope);
    return place;
}

Occasion following(Occasion occasion, UnitId recipient, const Placement& place) {
    const bool is_on_unit = place.has_area || place.anchor == Anchor::target;
    occasion.target = recipient;
    occasion.anchor = is_on_unit ? Anchor::target : Anchor::point;
    occasion.point = is_on_unit ? occasion.point : place.point;
    occasion.heading = place.heading;
    occasion.source = std::max(occasion.source, Source::follow_on);
    occasion.outcome = Outcome::unknown;
    return occasion;
}

Vec2 position_of(Anchor anchor, const Scope& scope) {
    const State& state = scope.fight.state;
    if (const UnitId unit = unit_at(anchor, scope); state.units.exists(unit)) {
        return state.units.position[unit.index];
    }
    if (anchor == Anchor::carrier && scope.occasion.carrier != no_row) {
        return state.carriers[scope.occasion.carrier].position;
    }
    return anchor == Anchor::caster || anchor == Anchor::origin ? scope.cast.origin : scope.occasion.point;
}

UnitId unit_at(Anchor anchor, const Scope& scope) {
    if (anchor == Anchor::caster) {
        return scope.cast.caster;
    }
    return anchor == Anchor::target ? scope.occasion.target : no_unit;
}

} // namespace lockhit::detail
