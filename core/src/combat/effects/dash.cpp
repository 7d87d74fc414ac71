#include "combat/effects/list.hpp"
#include "combat/systems/movement.hpp"

namespace lockhit::detail {
namespace {

struct Dash final : HitEffect {
    Value distance;
    Speed speed;
    bool crosses_walls = false;

    EffectKeyList keys() override {
        return {{"distance", &distance}, {"speed", &speed}, {"crosses_walls", &crosses_walls}};
    }

    void check(EffectCheck& /*check*/) const override {}

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        const Units& units = scope.fight.state.units;
        const UnitId target = scope.context.target;
        if (distance.given()) {
            hit.vector = Direction{scope.place.heading} * Fixed{amount_of(distance, scope)};
        } else if (target != hit.recipient && units.exists(target)) {
            scope.lead_up_to(hit, units.position[target.index], target);
        } else {
            scope.lead_up_to(hit, scope.destination(Anchor::point), no_unit);
        }
    }

    void apply(Fight& fight, const Hit& hit) const override {
        displace(fight, hit, MoveKind::displacement, speed, crosses_walls);
    }
};

} // namespace

const EffectKind effects::dash = effect_kind<Dash>("dash", LandsOn::caster);

} // namespace lockhit::detail
