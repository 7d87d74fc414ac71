#include "combat/effects/list.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/cooldowns.hpp"

namespace lockhit::detail {
namespace {

struct ChangeCooldown final : HitEffect {
    Duration by;
    Duration set;
    Ref<NameKind::skill> skill;
    Tags tags;
    bool others = false;

    EffectKeyList keys() override {
        return {{"by", &by}, {"set", &set}, {"skill", &skill}, {"tags", &tags}, {"others", &others}};
    }

    void check(EffectCheck& check) const override {
        check.refuse(by.given() == set.given(), "by", "give either by or set");
        check.refuse(int{skill.given()} + int{!tags.names.empty()} + int{others} > 1, "skill",
                     "give only one of skill, tags and others");
        check.size("set", set);
    }

    void evaluate(Hit& hit, const EffectScope& scope) const override {
        hit.time = set.given() ? time_of(set, scope) : signed_time_of(by, scope);
    }

    [[nodiscard]] bool reaches_the_dead(const Fight& fight) const override {
        return fight.has(Feature::lasting_cooldowns);
    }

    void apply(Fight& fight, const Hit& hit) const override {
        if (!fight.state.units.exists(hit.recipient)) {
            return;
        }
        const std::uint32_t unit = hit.recipient.index;
        const SkillId own = fight.state.casts.skill[hit.context.cast];
        const SkillId named = skill.given() ? SkillId{skill.id} : own;
        const bool is_by_name = !others && tags.names.empty();
        bool is_in_a_slot = false;
        const auto change = [&](std::uint8_t slot, SlotContent content) {
            const bool is_meant = is_by_name
                                      ? content.skill == named
                                      : (others ? content.skill != own
                                                : (fight.skill(content.skill).tags.set & tags.set).any());
            if (is_meant && content.skill != SkillId::none) {
                (set.given() ? set_cooldown : shift_cooldown)(fight, cast_from(fight, unit, slot, content),
                                                              hit.time);
                is_in_a_slot = true;
            }
            return is_meant;
        };
        for (std::uint8_t slot = 0; slot < slots_of(fight, unit); ++slot) {
            const SlotContent own_skill = own_content(fight, unit, slot);
            const bool has_changed = change(slot, own_skill);
            if (const SlotContent present = content_of(fight, unit, slot);
                present.skill != own_skill.skill &&
                !(has_changed && fight.skill(present.skill).shares_cooldown)) {
                change(slot, present);
            }
        }
        if (is_by_name && !is_in_a_slot && fight.has(Feature::skill_swaps)) {
            // It may be swapped in later.
            change(max_skill_slots, {named, 1});
        }
    }
};

} // namespace

const EffectKind effects::change_cooldown = effect_kind<ChangeCooldown>("change_cooldown", LandsOn::caster);

} // namespace lockhit::detail
