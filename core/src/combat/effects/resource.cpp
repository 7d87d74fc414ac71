#include "combat/effects/list.hpp"
#include <algorithm>

namespace lockhit::detail {
namespace {

struct ChangeResource final : HitEffect {
    Value amount;

    EffectKeyList keys() override { return {{"amount", &amount, required}}; }

    void check(EffectCheck& /*check*/) const override {}

    /// It is a drain if it negates anything, or subtracts from zero.
    [[nodiscard]] bool is_gift() const override {
        const bool subtracts = amount.uses(Op::subtract);
        return std::none_of(amount.steps.begin(), amount.steps.end(), [&](const FormulaStep& step) {
            const bool is_first = &step == amount.steps.data();
            return step.op == Op::negate ||
                   std::any_of(step.by_level.begin(), step.by_level.end(), [&](Precise value) {
                       return value < Precise{} || (value == Precise{} && is_first && subtracts);
                   });
        });
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.amount = amount_of(amount, scope);
    }

    [[nodiscard]] bool reaches_the_dead(const Fight& fight) const override {
        return fight.has(Feature::lasting_resource);
    }

    void apply(Fight& fight, const Hit& hit) const override {
        if (fight.state.units.exists(hit.recipient)) {
            fight.state.units.resource[hit.recipient.index] += hit.amount;
            fight.scratch.touched.push_back(hit.recipient.index);
        }
    }
};

} // namespace

const EffectKind effects::resource = effect_kind<ChangeResource>("resource", LandsOn::target);

} // namespace lockhit::detail
