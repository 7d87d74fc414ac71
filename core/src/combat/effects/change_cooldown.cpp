#include "combat/effects/list.hpp"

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
        hit.ticks = set.given() ? ticks_of(set, scope) : whole_ticks(value_of(by, scope));
    }

    void apply(Fight& fight, const Hit& hit) const override {
        const std::uint32_t unit = hit.recipient.index;
        const SkillId changed = skill.given() ? SkillId{skill.id} : fight.state.casts.skill[hit.context.cast];
        const std::vector<SkillId>& skills = fight.unit_type(unit).skill_ids;
        for (std::size_t slot = 0; slot < skills.size(); ++slot) {
            if (skills[slot] == changed) {
                Tick& recharged_at = fight.state.units.slots[slot]->recharged_at[unit];
                const std::int64_t left =
                    set.given() ? 0 : count(std::max(recharged_at, fight.now)) - count(fight.now);
                recharged_at = fight.now + static_cast<std::uint32_t>(
                                               std::clamp<std::int64_t>(left + hit.ticks, 0, UINT32_MAX));
            }
        }
    }
};

} // namespace

const EffectKind effects::change_cooldown = effect_kind<ChangeCooldown>("change_cooldown", LandsOn::caster);

} // namespace lockhit::detail
