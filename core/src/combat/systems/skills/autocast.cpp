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

/// The quick part of the test, which most units fail in most ticks.
bool is_time_to_autocast(const Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    const Traits& traits = fight.traits[unit];
    if (!traits.changes_skills && fight.state.units.slots[slot]->recharged_at.tick[unit] > fight.now &&
        !traits.has_charges) {
        return false;
    }
    const Period& interval = skill_in(fight, unit, slot).autocast_interval;
    return interval.exact() <= fine_tick || interval.ending_at(count(fight.now)) != 0;
}

void try_autocast(Fight& fight, std::uint32_t unit, std::uint8_t slot, std::optional<FineTime> free_since) {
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
    if (const FineTime interval = skill.autocast_interval.exact(); interval > fine_tick) {
        free_since =
            std::max(free_since.value_or(0), (fine(fight.now) + fine_tick / 2 - 1) / interval * interval);
    }
    begin_cast(fight, cast, true, free_since);
}

inline void try_autocasts(Fight& fight, std::uint32_t unit, std::optional<FineTime> free_since = {}) {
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
    for (std::uint32_t unit = 0, size = fight.state.units.size(); unit < size; ++unit) {
        try_autocasts(fight, unit);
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
