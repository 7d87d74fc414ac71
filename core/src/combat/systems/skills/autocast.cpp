#include "combat/systems/skills/autocast.hpp"

#include "combat/systems/adjustments.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/cooldowns.hpp"
#include "combat/systems/skills/prospects.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/unit_index.hpp"
#include "combat/systems/targeting/vision.hpp"
#include "geometry/index_access.hpp"

#include <array>
#include <bit>

namespace lockhit::detail {
namespace {

/// Of the rows that were found, the unit with the nearest centre that the skill could be aimed at.
std::optional<std::uint32_t> nearest_target(const Scope& scope, std::span<const std::uint64_t> rows) {
    const Fight& fight = scope.fight;
    const Cast& cast = scope.cast;
    const Skill& skill = fight.skill(cast.skill);
    const bool is_forced = fight.traits[cast.caster.index].is_forced;
    std::optional<std::uint32_t> nearest;
    Wide least = Wide::max();
    for (const std::uint64_t row : rows) {
        const auto unit = static_cast<std::uint32_t>(row);
        const Body body = fight.body(unit);
        const Wide gap = length_squared(body.position - cast.origin);
        const bool wins_tie = gap == least && nearest && fight.is_foreign(*nearest, cast.team) &&
                              !fight.is_foreign(unit, cast.team);
        if ((!nearest || gap < least || wins_tie) && passes(skill.target, unit, scope) &&
            is_in_reach(fight, cast, aimed_body(fight, cast, unit)) &&
            meets_target_if(fight, cast, fight.state.units.id(unit)) &&
            (is_forced || is_seen(fight, cast.team, unit, cast.caster.index))) {
            nearest = unit;
            least = gap;
        }
    }
    return nearest;
}

std::optional<std::uint32_t> find_autocast_target(Fight& fight, const Cast& cast) {
    const Scope scope = scope_before(fight, cast);
    const Amount range = range_of(fight, cast);
    std::vector<std::uint64_t>& rows = fight.scratch.area_search.rows;
    if (fight.traits[cast.caster.index].is_forced) {
        const UnitId taunter = forcer_of(fight, cast.caster.index);
        rows.assign(fight.state.units.is_alive(taunter) ? 1 : 0, taunter.index);
        return nearest_target(scope, rows);
    }
    const std::uint32_t groups = groups_for(fight.skill(cast.skill).target, scope);
    const auto search = [&](Amount radius) {
        if (fight.skill(cast.skill).has_own_prospects) {
            find_prospects(fight, cast, radius, rows, groups);
        } else {
            find_within(fight, cast.origin, radius, rows, groups);
        }
        return nearest_target(scope, rows);
    };
    // A centre within a smaller circle beats all that are beyond it.
    for (Amount near = first_search_radius; is_worth_searching_first(near, range); near = near * 3) {
        if (const std::optional<std::uint32_t> unit = search(near);
            unit && distance(cast.origin, fight.state.units.position[*unit]) < near) {
            return unit;
        }
    }
    return search(range);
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

/// Whether the slot is that of its attack, and an order says at whom that goes.
bool is_under_orders(const Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    return fight.state.orders.foe_of(unit) != no_unit && !fight.traits[unit].is_forced &&
           attack_slot(fight, unit) == slot;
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

/// Most tries of a waiting unit find nobody. This tells so quickly, for a skill whose range is short and
/// plain and that has no formula which would have to report a failure.
class EmptyRanges {
public:
    explicit EmptyRanges(const Fight& fight) : fight_{fight} {}

    /// The slot holds a skill of the unit's type.
    bool surely_finds_nobody(std::uint32_t unit, const Traits& traits, std::size_t slot) {
        const Units& units = fight_.state.units;
        const SkillId skill = fight_.unit_type(unit).skill_ids[slot];
        if (traits.adjusts || !fight_.skill(skill).range.given() || has_move_order(units, unit)) {
            return false;
        }
        const std::uint8_t level = units.slots[slot]->level[unit];
        const Team team = units.team[unit];
        Range& range = known_[(2U * number_of(skill) + number_of(team)) % known_.size()];
        if (range.skill != skill || range.level != level || range.team != team) {
            range = range_for(skill, level, team);
        }
        return range.index != nullptr && !IndexAccess::may_have_any_near(*range.index, units.position[unit],
                                                                         range.radius, range.groups);
    }

private:
    struct Range {
        SkillId skill = SkillId::none;
        std::uint8_t level = 0;
        Team team{};
        /// Null if it cannot be told so.
        const SpatialIndex* index = nullptr;
        Fixed radius{};
        std::uint32_t groups = 0;
    };

    [[nodiscard]] Range range_for(SkillId id, std::uint8_t level, Team team) const {
        const Skill& skill = fight_.skill(id);
        if (level == 0 || skill.range.steps.size() != 1 || skill.range.steps[0].op != Op::constant ||
            skill.autocast_interval.exact() > fine_tick || skill.ready_if.given() || skill.rate.given() ||
            skill.charges.formula.given() || skill.cost.steps.size() > 1 || skill.cooldown.steps.size() > 1) {
            return {id, level, team};
        }
        const Amount radius = std::max(at_level(skill.range.steps[0].by_level, level).amount(), Amount{});
        if (is_worth_searching_first(first_search_radius, radius)) {
            return {id, level, team};
        }
        const std::uint32_t groups = groups_for(fight_, skill.target, team);
        return {id, level, team, &living_units(fight_, groups), Fixed{radius}, groups};
    }

    const Fight& fight_;
    /// Nobody comes, goes or moves while casts begin.
    std::array<Range, 16> known_{};
};

void try_autocast(Fight& fight, std::uint32_t unit, std::uint8_t slot,
                  const std::optional<FineTime>& free_since) {
    Units& units = fight.state.units;
    const Skill& skill = skill_in(fight, unit, slot);
    // A swap that has just been used up has left another skill in the slot.
    const bool is_automatic = skill.autocast || (fight.traits[unit].is_forced && skill.range.given());
    if (!is_automatic || is_under_orders(fight, unit, slot) ||
        (skill.keeps_caster_busy() && !skill.walks && waits_for_its_walk(fight, unit))) {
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
    begin_turn(fight, cast.caster);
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
    EmptyRanges ranges{fight};
    forget_prospects(fight);
    for (std::uint32_t unit = 0, size = units.size(); unit < size; ++unit) {
        if (units.life[unit] != Life::alive) {
            continue;
        }
        const Traits& traits = fight.traits[unit];
        bool is_worth_trying = traits.changes_skills;
        for (std::uint32_t slots = traits.autocast_slots; slots != 0 && !is_worth_trying;
             slots &= slots - 1) {
            const int slot = std::countr_zero(slots);
            is_worth_trying = may_be_ready(units, traits, unit, slot, now) && units.cast[unit] == no_row &&
                              (traits.is_forced ||
                               !ranges.surely_finds_nobody(unit, traits, static_cast<std::size_t>(slot)));
        }
        if (is_worth_trying) {
            try_autocasts(fight, unit, std::nullopt);
        }
    }
}

void begin_attack(Fight& fight, Cast cast, UnitId target, std::optional<FineTime> free_since) {
    Units& units = fight.state.units;
    if (unreadiness(fight, cast) != Refusal::none) {
        return;
    }
    aim_at(fight, cast, units.position[target.index], target);
    units.heading[cast.caster.index] = cast.heading;
    cast.key = own_key(units, cast.caster.index);
    begin_cast(fight, cast, true, free_since);
}

void follow_autocast(Fight& fight, std::uint32_t row) {
    const std::uint32_t unit = fight.state.casts.caster.index[row];
    const std::uint8_t slot = fight.state.casts.slot[row];
    if (is_under_orders(fight, unit, slot)) {
        const Cast cast = cast_from(fight, unit, slot);
        const UnitId foe = fight.state.orders.foe_of(unit);
        if (charges_ready(fight, cast) != 0 && check_target(fight, cast, foe) == Refusal::none &&
            can_strike(fight, cast, foe.index)) {
            fight.state.units.cast[unit] = no_row;
            begin_attack(fight, cast, foe, end_of_cast(fight, row));
        }
    } else if (content_of(fight, unit, slot).skill != SkillId::none &&
               is_time_to_autocast(fight, unit, slot) &&
               charges_ready(fight, cast_from(fight, unit, slot)) != 0) {
        fight.state.units.cast[unit] = no_row;
        try_autocasts(fight, unit, end_of_cast(fight, row));
    }
}

} // namespace lockhit::detail
