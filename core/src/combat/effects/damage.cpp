#include "combat/effects/list.hpp"
#include "combat/systems/adjustments.hpp"

namespace lockhit::detail {
namespace {

/// It lands with all the other damage of its round, in systems/damage.cpp.
struct Damage final : EffectBehaviour {
    Value amount;
    Ref<NameKind::damage_type> type;
    Value leaves;
    Value lifesteal;
    Ref<NameKind::skill> counts_as;

    EffectKeyList keys() override {
        return {{"amount", &amount, required},
                {"type", &type},
                {"leaves", &leaves},
                {"lifesteal", &lifesteal},
                {"counts_as", &counts_as}};
    }

    void check(EffectCheck& check) const override {
        check.not_on_caster_by_default();
        check.amount("amount", amount);
        check.not_negative("leaves", leaves);
        check.health("leaves", leaves);
        check.refuse(is_constant_outside(lifesteal, {}, Precise::from_int(9)), "lifesteal",
                     "must be from 0 to 900% (write it with a %)");
    }

    void gather(const EffectScope& scope, EffectSink& sink) const override {
        Hit hit = scope.hit();
        hit.amount = size_of(amount, scope);
        hit.damage_type = type.id;
        hit.counts_as = SkillId{counts_as.id};
        hit.leaves = size_of(leaves, scope);
        hit.share = lifesteal_of(lifesteal, scope);
        sink.add_damage(hit);
    }
};

} // namespace

const EffectKind effects::damage = effect_kind<Damage>("damage", LandsOn::target);

} // namespace lockhit::detail
