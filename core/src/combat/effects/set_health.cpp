#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

/// It is neither damage nor healing, so nothing adjusts it or reacts to it.
struct SetHealth final : HitEffect {
    Value amount;

    EffectKeyList keys() override { return {{"amount", &amount, required}}; }

    void check(EffectCheck& check) const override {
        check.amount("amount", amount);
        check.health("amount", amount);
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override { hit.amount = size_of(amount, scope); }

    void apply(Fight& fight, const Hit& hit) const override {
        const std::uint32_t unit = hit.recipient.index;
        fight.state.units.health[unit] =
            std::clamp(hit.amount, Amount::from_raw(1), fight.traits[unit][Stat::max_health]);
        fight.scratch.touched.push_back(unit);
    }
};

} // namespace

const EffectKind effects::set_health = effect_kind<SetHealth>("set_health", LandsOn::target);

} // namespace lockhit::detail
