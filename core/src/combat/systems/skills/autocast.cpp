#include "combat/systems/skills/autocast.hpp"

#include "combat/systems/adjustments.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/cooldowns.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/unit_index.hpp"

#include <bit>

namespace lockhit::detail {
namespace {

/// The unit with the nearest centre that the skill could be aimed at.
std::optional<std::uint32_t> find_autocast_target(Fight& fight, const Cast& cast) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    const Amount range = range_of(fight, cast);
    std::vector<std::uint64_t>& rows = fight.scratch.area_search.rows;
    if (fight.traits[cast.caster.index].is_forced) {
        const UnitId taunter = forcer_of(fight, cast.caster.index);
        rows.assign(fight.state.units.is_alive(taunter) ? 1 : 0, taunter.index);
    } else if (range <= max_shape_reach) {
        Shape& circle = fight.scratch.autocast_circle;
        if (circle.reach() != range) {
            circle = Circle{Fixed{range}};
        }
        living_units(fight).find_hits(circle, {cast.origin}, rows, groups_for(skill.target, scope));
    } else {
        list_living_units(fight, rows);
    }
    std::optional<std::uint32_t> nearest;
    Wide least = Wide::max();
    for (const std::uint64_t row : rows) {
        const auto unit = static_cast<std::uint32_t>(row);
        const Body body = fight.body(unit);
        const Wide gap = length_squared(body.position - cast.origin);
        const bool wins_tie = gap == least && nearest && fight.is_foreign(*nearest, cast.team) &&
                              !fight.is_foreign(unit, cast.team);
        if ((!nearest || gap < least || wins_tie) && passes(skill.target, unit, scope) &&
            is_in_reach(fight, cast, skill.aim == Aim::point ? Body{body.position} : body)) {
            nearest = unit;
            least = gap;
        }
    }
    return nearest;
}

/// One that is held in place does not wait. A game may walk a unit that has no speed of its own.
bool waits_for_its_walk(const Fight& fight, std::uint32_t unit) {
    const Units& units = fight.state.units;
    const bool can_walk = (!fight.traits[unit].pinned && fight.traits[unit][Stat::speed] > Amount{}) ||
                          fight.previous[unit] != units.position[unit];
    return has_move_order(units, unit) && (can_walk || !fight.has(Feature::blocked_walks));
}

const Skill& skill_in(const Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    return fight.skill(content_of(fight, unit, slot).skill);
}

/// The quick test, which most units fail in most ticks.
inline bool may_be_ready(const Units& units, const Traits& traits, std::uint32_t unit, int slot, Tick now) {
    return units.slots[static_cast<std::size_t>(slot)]->recharged_at.tick[unit] <= now || traits.has_charges;
}

bool is_time_to_autocast(const Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    if (const Traits& traits = fight.traits[unit];
        !traits.changes_skills && !may_be_ready(fight.state.units, traits, unit, slot, fight.now)) {
        return false;
    }
    const Period& interval = skill_in(fight, unit, slot).autocast_interval;
    return interval.exact() <= fine_tick || interval.ending_at(count(fight.now)) != 0;
}

void try_autocast(Fight& fight, std::uint32_t unit, std::uint8_t slot,
                  const std::optional<FineTime>& free_since) {
    Units& units = fight.state.units;
    const Skill& skill = skill_in(fight, unit, slot);
    // A swap that has just been used up has left another skill in the slot.
    const bool is_automatic = skill.autocast || (fight.traits[unit].is_forced && skill.range.given());
    if (!is_automatic || (skill.keeps_caster_busy() && !skill.walks && waits_for_its_walk(fight, unit))) {
        return;
    }
    Cast cast = cast_from(fight, unit, slot);
    if (cast.level == 0 || unreadiness(fight, cast) != Refusal::none) {
        return;
    }
    if (skill.range.given()) {
        const std::optional<std::uint32_t> target = find_autocast_target(fight, cast);
        if (!target) {
            return;
        }
        if (skill.aim != Aim::none) {
            aim_at(fight, cast, units.position[*target], units.id(*target));
        }
    }
    cast.key = own_key(units, unit);
    const FineTime interval = skill.autocast_interval.exact();
    begin_cast(fight, cast, true,
               interval <= fine_tick ? free_since
                                     : std::max(free_since.value_or(0),
                                                (fine(fight.now) + fine_tick / 2 - 1) / interval * interval));
}

void try_autocasts(Fight& fight, std::uint32_t unit, const std::optional<FineTime>& free_since) {
    const Units& units = fight.state.units;
    std::uint32_t slots = units.life[unit] == Life::alive ? fight.traits[unit].autocast_slots : 0;
    for (; slots != 0 && units.cast[unit] == no_row; slots &= slots - 1) {
        if (const auto slot = static_cast<std::uint8_t>(std::countr_zero(slots));
            is_time_to_autocast(fight, unit, slot)) {
            try_autocast(fight, unit, slot, free_since);
        }
    }
}

} // namespace

void begin_autocasts(Fight& fight) {
    const Units& units = fight.state.units;
    const Tick now = fight.now;
    for (std::uint32_t unit = 0, size = units.size(); unit < size; ++unit) {
        if (units.life[unit] != Life::alive) {
            continue;
        }
        const Traits& traits = fight.traits[unit];
        bool is_worth_trying = traits.changes_skills;
        for (std::uint32_t slots = traits.autocast_slots; slots != 0 && !is_worth_trying;
             slots &= slots - 1) {
            is_worth_trying = may_be_ready(units, traits, unit, std::countr_zero(slots), now);
        }
        if (is_worth_trying) {
            try_autocasts(fight, unit, std::nullopt);
        }
    }
}

void follow_autocast(Fight& fight, std::uint32_t row) {
    const std::uint32_t unit = fight.state.casts.caster.index[row];
    const std::uint8_t slot = fight.state.casts.slot[row];
    if (content_of(fight, unit, slot).skill != SkillId::none && is_time_to_autocast(fight, unit, slot) &&
        charges_ready(fight, cast_from(fight, unit, slot)) != 0) {
        fight.state.units.cast[unit] = no_row;
        try_autocasts(fight, unit, end_of_cast(fight, row));
    }
}

} // namespace lockhit::detail
