// The effect that docs/architecture.md adds.
#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

struct SetResource final : HitEffect {
    Value amount;

    EffectKeyList keys() override { return {{"amount", &amount, required}}; }

    void check(EffectCheck& check) const override { check.amount("amount", amount); }

    void evaluate(Hit& hit, const EffectScope& scope) const override { hit.amount = size_of(amount, scope); }

    void apply(Fight& fight, const Hit& hit) const override {
        fight.state.units.resource[hit.recipient.index] = hit.amount;
        fight.scratch.touched.push_back(hit.recipient.index);
    }
};

} // namespace

const EffectKind effects::set_resource = effect_kind<SetResource>("set_resource", LandsOn::target);

} // namespace lockhit::detail
