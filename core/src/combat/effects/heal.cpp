#include "combat/effects/list.hpp"
#include "combat/systems/events.hpp"

namespace lockhit::detail {
namespace {

struct Heal final : HitEffect {
    Value amount;

    EffectKeyList keys() override { return {{"amount", &amount, required}}; }

    void check(EffectCheck& check) const override { check.amount("amount", amount); }

    [[nodiscard]] bool is_gift() const override { return true; }

    void evaluate(Hit& hit, const EffectScope& scope) const override { hit.amount = size_of(amount, scope); }

    void apply(Fight& fight, const Hit& hit) const override {
        fight.state.units.health[hit.recipient.index] += hit.amount;
        fight.scratch.touched.push_back(hit.recipient.index);
        report(fight, event_of(fight, EventKind::heal, hit));
    }
};

} // namespace

const EffectKind effects::heal = effect_kind<Heal>("heal", LandsOn::target);

} // namespace lockhit::detail
