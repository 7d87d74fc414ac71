#include "combat/phases/phases.hpp"

#include "combat/systems/actions/actions.hpp"
#include "combat/systems/formulas/formulas.hpp"
#include "combat/systems/formulas/turns.hpp"
#include "combat/systems/skills/aiming.hpp"
#include "combat/systems/skills/autocast.hpp"
#include "combat/systems/skills/casting.hpp"
#include "combat/systems/skills/passives.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/targeting/filters.hpp"
#include "combat/systems/targeting/vision.hpp"
#include "combat/systems/triggers.hpp"

#include <cstring>
#include <utility>

namespace lockhit::detail {
namespace {

bool has_lost_sight(const Fight& fight, const Cast& cast) {
    return fight.viewers && cast.target != no_unit && !fight.skill(cast.skill).aims_at &&
           !fight.traits[cast.caster.index].is_forced &&
           !is_seen(fight, cast.team, cast.target.index, cast.caster.index);
}

bool is_called_off(const Fight& fight, const Cast& cast, std::uint32_t row) {
    const Condition& ends_if = fight.skill(cast.skill).ends_if;
    return ends_if.given() && holds(ends_if, {fight, cast, timeline_of(fight, cast, row),
                                              fight.state.units.position[cast.caster.index]});
}

/// A cast fails if its target has died, or if it can no longer be paid for or see that when it is due.
void continue_cast(Fight& fight, std::uint32_t row) {
    const Casts& casts = fight.state.casts;
    const bool is_due = casts.stage[row] == Stage::winding_up && casts.release_at.tick[row] <= fight.now;
    const UnitId target = casts.target[row];
    const bool lost_target = target != no_unit && (!fight.state.units.is_alive(target) ||
                                                   is_untargetable(fight, casts.team[row], target.index));
    if (!lost_target && !is_due && casts.stage[row] == Stage::winding_up &&
        !fight.skill_of_cast(row).ends_if.given()) {
        return;
    }
    const Cast cast = casts[row];
    begin_turn(fight, cast.caster);
    if (lost_target || is_called_off(fight, cast, row) ||
        (is_due && (unreadiness(fight, cast) != Refusal::none || has_lost_sight(fight, cast)))) {
        finish_cast(fight, row, Stage::interrupted);
    } else if (is_due) {
        pay_for(fight, cast, row);
    } else if (casts.stage[row] == Stage::channelling && casts.ends_at[row] <= fight.now) {
        finish_cast(fight, row, Stage::over);
    }
    const bool is_done = casts.stage[row] == Stage::over ||
                         (casts.stage[row] == Stage::released && !fight.skill(cast.skill).channel.given());
    if (is_done && casts.automatic[row] && fight.has(Feature::fine_time)) {
        fight.scratch.finished_autocasts.push_back(row);
    }
}

/// Aims again from where the caster now stands, and starts the skill's actions.
void start_timeline(Fight& fight, std::uint32_t row) {
    const Units& units = fight.state.units;
    Casts& casts = fight.state.casts;
    Cast cast = casts[row];
    const Skill& skill = fight.skill(cast.skill);
    const UnitId caster = cast.caster;
    if (!units.is_alive(caster)) {
        finish_cast(fight, row, Stage::over);
        return;
    }
    const Vec2 was_from = std::exchange(cast.origin, units.position[caster.index]);
    const Vec2 point = units.exists(cast.target) ? units.position[cast.target.index] : cast.point;
    if (skill.aim == Aim::none || cast.is_passive_part) {
        cast.point = cast.origin;
    } else if (skill.aim != Aim::direction && (point != cast.point || was_from != cast.origin)) {
        aim_at(fight, cast, point, cast.target);
    }
    casts.origin.set(row, cast.origin);
    casts.point.set(row, cast.point);
    casts.heading[row] = cast.heading;
    casts.target.set(row, cast.target);
    if (!casts.granted[row] && (!skill.captures_at_start() || cast.is_passive_part)) {
        capture_stats(fight, row);
    }
    const ActionContext context = timeline_of(fight, cast, row);
    if (!skill.channel.given() || cast.is_passive_part) {
        finish_cast(fight, row, Stage::over);
    } else {
        casts.stage[row] = Stage::channelling;
    }
    start_actions(fight, actions_of(fight, cast), context);
    if (!fight.is_passive(row) && listens_for(fight, caster, Trigger::cast)) {
        trigger_on_unit(fight, caster.index, {Trigger::cast, context, context.target});
    }
}

/// Most casts are over, and are only kept for what they led to, so `memchr` passes them many at a time.
std::uint32_t next_released(const Fight& fight, std::uint32_t from, std::uint32_t end) {
    const Stage* const stages = fight.state.casts.stage.data();
    const void* const found =
        from < end ? std::memchr(stages + from, number_of(Stage::released), end - from) : nullptr;
    return found == nullptr ? end : static_cast<std::uint32_t>(static_cast<const Stage*>(found) - stages);
}

} // namespace

void advance_casts(Fight& fight) {
    grant_passives(fight);
    begin_autocasts(fight);
    // Every cost is paid before any action reads a resource.
    for (std::uint32_t row = 0, casts = fight.state.casts.size(); row < casts; ++row) {
        if (const Stage stage = fight.state.casts.stage[row];
            stage == Stage::winding_up || stage == Stage::channelling) {
            continue_cast(fight, row);
        }
    }
    for (const std::uint32_t row : fight.scratch.finished_autocasts) {
        follow_autocast(fight, row);
    }
    fight.scratch.finished_autocasts.clear();
    end_turns(fight);
    const std::uint32_t casts = fight.state.casts.size();
    run_delayed(fight);
    for (std::uint32_t row = next_released(fight, 0, casts); row < casts;
         row = next_released(fight, row + 1, casts)) {
        begin_turn(fight, fight.state.casts.caster[row]);
        start_timeline(fight, row);
    }
    end_turns(fight);
    run_queued(fight);
    end_used_up(fight);
}

} // namespace lockhit::detail
