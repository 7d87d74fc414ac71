#include "combat/effects/list.hpp"

namespace lockhit::detail {
namespace {

/// It lands with all the other damage of its round, in systems/damage.cpp.
struct Damage final : EffectBehaviour {
    Value amount;
    Ref<NameKind::damage_type> type;

    EffectKeyList keys() override { return {{"amount", &amount, required}, {"type", &type}}; }

    void check(EffectCheck& check) const override {
        check.not_on_caster_by_default();
        check.amount("amount", amount);
    }

    void gather(const EffectScope& scope, EffectSink& sink) const override {
        Hit hit = scope.hit();
        hit.amount = size_of(amount, scope);
        hit.damage_type = type.id;
        sink.add_damage(hit);
    }
};

} // namespace

const EffectKind effects::damage = effect_kind<Damage>("damage", LandsOn::target);

} // namespace lockhit::detail
