#include "combat/effects/list.hpp"
#include "combat/systems/formulas/trace.hpp"

namespace lockhit::detail {
namespace {

struct CallHook final : HitEffect {
    Ref<NameKind::effect_hook> name;
    Value amount;

    EffectKeyList keys() override { return {{"name", &name, required}, {"amount", &amount}}; }

    void check(EffectCheck& /*check*/) const override {}

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.amount = amount_of(amount, scope);
    }

    void apply(Fight& fight, const Hit& hit) const override {
        HookCall call = hook_call({fight, fight.state.casts[hit.context.cast], hit.context, hit.vector});
        call.target = hit.recipient;
        call.amount = hit.amount;
        fight.rules.effect_hooks[name.id](*fight.world, call);
        trace_game_call(fight, name.name);
    }
};

} // namespace

const EffectKind effects::hook = effect_kind<CallHook>("hook", LandsOn::place);

} // namespace lockhit::detail
