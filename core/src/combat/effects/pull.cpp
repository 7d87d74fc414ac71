#include "combat/effects/list.hpp"
#include "combat/systems/movement.hpp"

namespace lockhit::detail {
namespace {

struct Pull final : HitEffect {
    KeywordOf<Anchor> towards = Anchor::caster;
    Value distance;
    Speed speed;
    bool crosses_walls = false;

    EffectKeyList keys() override {
        return {{"towards", &towards},
                {"distance", &distance},
                {"speed", &speed},
                {"crosses_walls", &crosses_walls}};
    }

    void check(EffectCheck& check) const override {
        check.not_on_caster_by_default();
        check.not_negative("distance", distance);
        check.anchor("towards", towards);
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        const Amount most = distance.given() ? size_of(distance, scope) : Amount::max();
        scope.lead_up_to(hit, scope.destination(towards), unit_at(towards, scope), most);
    }

    void apply(Fight& fight, const Hit& hit) const override {
        displace(fight, hit, MoveKind::displacement, speed, crosses_walls);
    }
};

} // namespace

const EffectKind effects::pull = effect_kind<Pull>("pull", LandsOn::target);

} // namespace lockhit::detail
