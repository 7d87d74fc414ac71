#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

/// It is decided once the damage of its round has landed, in systems/damage.cpp.
struct Execute final : HitEffect {
    Value health;

    EffectKeyList keys() override { return {{"health", &health, required}}; }

    void check(EffectCheck& check) const override {
        check.not_on_caster_by_default();
        check.amount("health", health);
        check.health("health", health);
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override { hit.amount = size_of(health, scope); }

    void apply(Fight& fight, const Hit& hit) const override { fight.scratch.executions.push_back(hit); }
};

} // namespace

const EffectKind effects::execute = effect_kind<Execute>("execute", LandsOn::target);

} // namespace lockhit::detail
