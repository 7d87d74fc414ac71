#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

struct ChangeResource final : HitEffect {
    Value amount;

    EffectKeyList keys() override { return {{"amount", &amount, required}}; }

    void check(EffectCheck& /*check*/) const override {}

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.amount = amount_of(amount, scope);
    }

    void apply(Fight& fight, const Hit& hit) const override {
        fight.state.units.resource[hit.recipient.index] += hit.amount;
        fight.scratch.touched.push_back(hit.recipient.index);
    }
};

} // namespace

const EffectKind effects::resource = effect_kind<ChangeResource>("resource", LandsOn::target);

} // namespace lockhit::detail
