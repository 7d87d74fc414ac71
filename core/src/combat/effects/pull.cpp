#include "combat/effects/displacing_effect.hpp"
#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

struct Pull final : DisplacingEffect {
    KeywordOf<Anchor> towards = Anchor::caster;
    Value distance;

    EffectKeyList keys() override {
        return with_common_keys({{"towards", &towards}, {"distance", &distance}, {"speed", &speed}});
    }

    void check(EffectCheck& check) const override {
        check.not_on_caster_by_default();
        check.not_negative("distance", distance);
        check.anchor("towards", towards);
    }

    void find_way(Hit& hit, const EffectScope& scope) const override {
        const Amount most = distance.given() ? size_of(distance, scope) : Amount::max();
        scope.lead_up_to(hit, scope.destination(towards), unit_at(towards, scope), most);
    }
};

} // namespace

const EffectKind effects::pull = effect_kind<Pull>("pull", LandsOn::target);

} // namespace lockhit::detail
