#include "combat/effects/list.hpp"
#include "combat/systems/events.hpp"

namespace lockhit::detail {
namespace {

struct Emit final : HitEffect {
    Ref<NameKind::signal> signal;
    Value amount;

    EffectKeyList keys() override { return {{"signal", &signal, required}, {"amount", &amount}}; }

    void check(EffectCheck& /*check*/) const override {}

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.amount = amount_of(amount, scope);
    }

    void apply(Fight& fight, const Hit& hit) const override {
        Event event = event_of(fight, EventKind::signal, hit, signal.id);
        event.point = hit.vector;
        event.heading = hit.heading;
        report(fight, event);
    }
};

} // namespace

const EffectKind effects::emit = effect_kind<Emit>("emit", LandsOn::place);

} // namespace lockhit::detail
