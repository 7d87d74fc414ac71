#include "combat/systems/actions/effect.hpp"

namespace lockhit::detail {

Vec2 EffectScope::recipient_position() const {
    const Units& units = fight.state.units;
    return units.exists(recipient) ? units.position[recipient.index] : place.point;
}

void EffectScope::lead_up_to(Hit& hit, Vec2 point, UnitId there, Amount most) const {
    const Vec2 start = recipient_position();
    const Amount whole = distance(start, point);
    Amount length = whole;
    if (fight.state.units.exists(there) && fight.state.units.exists(recipient)) {
        length -= fight.traits[there.index].radius + fight.traits[recipient.index].radius;
    }
    length = std::clamp(length, Amount{}, most);
    hit.vector = length == whole ? point - start : Direction::between(start, point) * Fixed{length};
    if (fight.has(Feature::stopping_pulls)) {
        const bool is_on_unit =
            fight.state.units.exists(there) && fight.state.units.position[there.index] == point;
        hit.stops_at_aim = true;
        hit.context.point = point;
        hit.context.target = is_on_unit ? there : no_unit;
    }
}

void HitEffect::gather(const EffectScope& scope, EffectSink& sink) const {
    Hit hit = scope.hit();
    evaluate(hit, scope);
    sink.add(hit);
}

} // namespace lockhit::detail
