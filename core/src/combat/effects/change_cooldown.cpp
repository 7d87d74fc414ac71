#include "combat/effects/list.hpp"
#include "combat/systems/casting.hpp"
#include "combat/systems/cooldowns.hpp"

namespace lockhit::detail {
namespace {

struct ChangeCooldown final : HitEffect {
    Duration by;
    Duration set;
    Ref<NameKind::skill> skill;

    EffectKeyList keys() override { return {{"by", &by}, {"set", &set}, {"skill", &skill}}; }

    void check(EffectCheck& check) const override {
        check.refuse(by.given() == set.given(), "by", "give either by or set");
        check.size("set", set);
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.time = set.given() ? time_of(set, scope) : signed_time_of(by, scope);
    }

    void apply(Fight& fight, const Hit& hit) const override {
        const std::uint32_t unit = hit.recipient.index;
        const SkillId changed = skill.given() ? SkillId{skill.id} : fight.state.casts.skill[hit.context.cast];
        const std::vector<SkillId>& skills = fight.unit_type(unit).skill_ids;
        for (std::size_t slot = 0; slot < skills.size(); ++slot) {
            if (skills[slot] == changed) {
                (set.given() ? set_cooldown : shift_cooldown)(
                    fight, cast_from(fight, unit, static_cast<std::uint8_t>(slot)), hit.time);
            }
        }
    }
};

} // namespace

const EffectKind effects::change_cooldown = effect_kind<ChangeCooldown>("change_cooldown", LandsOn::caster);

} // namespace lockhit::detail
