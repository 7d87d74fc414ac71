#include "combat/systems/skills/growth.hpp"

#include "combat/systems/events.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/passives.hpp"

namespace lockhit::detail {

void set_unit_level(Fight& fight, std::uint32_t unit, std::uint8_t level) {
    Units& units = fight.state.units;
    const std::uint8_t before = std::exchange(units.level[unit], level);
    if (level == before) {
        return;
    }
    fight.scratch.stale_traits.push_back(unit);
    const std::vector<SkillId>& skills = fight.unit_type(unit).skill_ids;
    for (std::size_t slot = 0; slot < skills.size(); ++slot) {
        if (!fight.skill(skills[slot]).learn_at.given() && units.slots[slot]->level[unit] == before) {
            set_level(fight, unit, static_cast<std::uint8_t>(slot), level);
        }
    }
    Event event = event_of(fight, EventKind::level_changed, unit);
    event.amount = Amount::from_int(level);
    report(fight, event);
}

Precise least_experience(const Fight& fight, const Variable& variable, std::uint32_t unit) {
    const std::uint8_t level = fight.state.units.level[unit];
    return level == 1 ? Precise{} : at_level(variable.levels.by_level, level - 1U);
}

void follow_experience(Fight& fight, const Variable& variable, std::uint32_t unit, Precise experience) {
    const std::vector<Precise>& totals = variable.levels.by_level;
    const auto level = static_cast<std::uint8_t>(
        1 + (std::upper_bound(totals.begin(), totals.end(), experience) - totals.begin()));
    set_unit_level(fight, unit, std::max(level, fight.state.units.level[unit]));
}

int skill_points(const Fight& fight, std::uint32_t unit) {
    const std::vector<SkillId>& skills = fight.unit_type(unit).skill_ids;
    int spent = 0;
    int room = 0;
    for (std::size_t slot = 0; slot < skills.size(); ++slot) {
        if (const auto most = static_cast<int>(fight.skill(skills[slot]).learn_at.by_level.size());
            most != 0) {
            const int level = fight.state.units.slots[slot]->level[unit];
            spent += level;
            room += std::max(most - level, 0);
        }
    }
    return std::clamp(fight.state.units.level[unit] - spent, 0, room);
}

void change_skill_level(Fight& fight, std::uint32_t unit, std::uint8_t slot, std::uint8_t level,
                        std::optional<EventKey> key) {
    set_level(fight, unit, slot, level);
    Event event = event_of(fight, EventKind::skill_changed, unit);
    event.key = key ? EventKey{key->seat, key->number, derive(key->ordinal, event.kind)} : event.key;
    event.skill = own_content(fight, unit, slot).skill;
    event.detail = slot;
    event.amount = Amount::from_int(level);
    report(fight, event);
}

std::uint8_t gain_skill(Fight& fight, std::uint32_t unit, SlotContent content, std::optional<EventKey> key) {
    GainedSkills& gained = fight.state.gained;
    const std::uint8_t slot = free_slot(fight, unit);
    const std::uint32_t row = gained.append(unit);
    gained.skill[row] = content.skill;
    gained.slot[row] = slot;
    fight.scratch.stale_traits.push_back(unit);
    change_skill_level(fight, unit, slot, content.level, key);
    return slot;
}

void lose_skill(Fight& fight, std::uint32_t unit, std::uint8_t slot, std::optional<EventKey> key) {
    State& state = fight.state;
    if (const std::uint32_t cast = state.units.cast[unit]; cast != no_row && state.casts.slot[cast] == slot) {
        interrupt(fight, unit);
    }
    change_skill_level(fight, unit, slot, 0, key);
    if (const std::uint32_t row = state.gained.in_slot(unit, slot); row != no_row) {
        state.gained.end(row);
    }
    fight.scratch.stale_traits.push_back(unit);
}

} // namespace lockhit::detail
