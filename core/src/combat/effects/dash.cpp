#include "combat/effects/displacing_effect.hpp"
#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

struct Dash final : DisplacingEffect {
    Value distance;

    EffectKeyList keys() override {
        return with_common_keys({{"distance", &distance}, {"speed", &speed}, {"homing", &homing}});
    }

    void check(EffectCheck& check) const override {
        check.refuse(homing && (!speed.given() || !distance.given()), "homing",
                     "needs a speed, and a distance after which it gives up");
        check.refuse(homing && !check.site().has_target, "homing", "there is no target to home in on");
    }

    void find_way(Hit& hit, const EffectScope& scope) const override {
        const Units& units = scope.fight.state.units;
        const UnitId target = scope.context.target;
        if (homing) {
            const Vec2 from = scope.recipient_position();
            const Vec2 to = position_of(Anchor::target, scope);
            scope.lead_up_to(hit, to, target);
            hit.vector = Direction::between(from, to, scope.place.heading) *
                         Fixed{std::min(size_of(distance, scope), Amount{world_limit})};
        } else if (distance.given()) {
            hit.vector = Direction{scope.place.heading} * Fixed{amount_of(distance, scope)};
        } else if (target != hit.recipient && units.exists(target)) {
            scope.lead_up_to(hit, units.position[target.index], target);
        } else {
            scope.lead_up_to(hit, scope.destination(Anchor::point), no_unit);
        }
    }
};

} // namespace

const EffectKind effects::dash = effect_kind<Dash>("dash", LandsOn::caster);

} // namespace lockhit::detail
