#include "combat/systems/skills/casting.hpp"

#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/adjustments.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/skills/cooldowns.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/targeting/placement.hpp"
#include "combat/systems/triggers.hpp"

#include <utility>

namespace lockhit::detail {
namespace {

/// Settles `charged` and `at_cast` for what a cast that is never released has made, or has yet to.
void stop_short_of_release(Fight& fight, std::uint32_t row) {
    Casts& casts = fight.state.casts;
    const Skill& skill = fight.skill_of_cast(row);
    if (skill.charge_up.given() && casts.release_at.tick[row] > fight.now) {
        casts.charged.set(
            row, casts.charged[row] -
                     std::min(casts.charged[row], count(casts.release_at.tick[row]) - count(fight.now)));
        casts.release_at.set(row, fine(fight.now));
    }
    if (!skill.on_interrupted.empty() && !skill.captures_at_start()) {
        capture_stats(fight, row);
    }
}

/// At once, so that a second order in the same tick finds nothing there.
void use_up_slot(Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    if (const std::uint32_t row = fight.state.gained.in_slot(unit, slot); row != no_row) {
        fight.state.gained.end(row);
    } else if (slot < fight.unit_type(unit).skill_ids.size()) {
        fight.state.units.slots[slot]->level[unit] = 0;
    }
    fight.scratch.stale_traits.push_back(unit);
}

void time_channel(Fight& fight, const Cast& cast, std::uint32_t row) {
    Casts& casts = fight.state.casts;
    const VaryingPeriod& channel = fight.skill(cast.skill).channel;
    if (channel.formula.given()) {
        casts.channel.set(row, period_of(channel, scope_before(fight, cast), shortest_period).exact());
    }
    casts.ends_at[row] =
        std::max(nearest_tick(end_of_cast(fight, row)), cast.release_at + (channel.given() ? 1 : 0));
}

/// Whether the caster is busy with the same skill from the same slot.
bool is_at_stage(const Fight& fight, const Cast& cast, Stage stage) {
    const Casts& casts = fight.state.casts;
    const std::uint32_t row = fight.state.units.cast[cast.caster.index];
    return row != no_row && casts.stage[row] == stage && casts.slot[row] == cast.slot &&
           casts.skill[row] == cast.skill;
}

} // namespace

Cast cast_from(const Fight& fight, std::uint32_t unit, std::uint8_t slot, SlotContent content) {
    const Units& units = fight.state.units;
    return {.caster = units.id(unit),
            .owner = units.owner[unit],
            .origin = units.position[unit],
            .point = units.position[unit],
            .heading = units.heading[unit],
            .status = content.status,
            .caster_type = units.type[unit],
            .skill = content.skill,
            .caster_level = units.level[unit],
            .level = content.level,
            .slot = slot,
            .team = units.team[unit]};
}

ActionContext timeline_of(const Fight& fight, const Cast& cast, std::uint32_t row) {
    const Aim aim = cast.is_passive_part ? Aim::none : fight.skill(cast.skill).aim;
    return {.ordinal = derive(cast.key.ordinal, no_row),
            .target = cast.target,
            .point = cast.point,
            .heading = cast.heading,
            .cast = row,
            .status = cast.status,
            .anchor =
                aim == Aim::unit ? Anchor::target : (aim == Aim::point ? Anchor::point : Anchor::caster),
            .started_by = StartedBy::timeline};
}

std::uint32_t begin_cast(Fight& fight, Cast cast, bool automatic, std::optional<FineTime> free_since) {
    const Skill& skill = fight.skill(cast.skill);
    // A cast that has only waited for its cooldown or for the one before counts from the very end of that
    // wait.
    const FineTime recharged_at = cooldown_in(fight, cast).recharged_at;
    const Tick now = fight.order_tick();
    const FineTime ready = nearest_tick(recharged_at) <= now ? recharged_at : 0;
    const FineTime since = free_since.value_or(nearest_tick(recharged_at) == now ? 0 : fine(now));
    const FineTime start =
        std::clamp(std::max(ready, since), fine(now) - fine_tick / 2, fine(now) + fine_tick / 2 - 1);
    const FineTime wind_up = skill.winds_up() ? wind_up_of(fight, cast) : 0;
    const FineTime release = std::min(start + wind_up, last_fine_time);
    cast.release_at = std::max(nearest_tick(release), now + (skill.winds_up() ? 1 : 0));
    cast.charged = skill.charge_up.given() ? count(cast.release_at) - count(now) : 0;
    const std::uint32_t row = add_cast(fight, cast, Stage::winding_up);
    if (row == no_row) {
        return no_row;
    }
    fight.state.casts.automatic[row] = automatic;
    fight.state.casts.wind_up.set(row, count(cast.release_at) - count(now));
    fight.state.casts.release_at.excess.set(row, static_cast<std::int32_t>(release - fine(cast.release_at)));
    time_channel(fight, cast, row);
    Units& units = fight.state.units;
    const std::uint32_t unit = cast.caster.index;
    if (skill.aim != Aim::none) {
        units.heading[unit] = cast.heading;
        units.gait[unit] = std::min(units.gait[unit], Gait::setting_off);
    }
    if (skill.keeps_caster_busy()) {
        units.cast[unit] = row;
    }
    if (skill.captures_at_start()) {
        capture_stats(fight, row);
    }
    report(fight, event_of(EventKind::cast_started, cast));
    if (listens_for(fight, cast.caster, Trigger::cast_start)) {
        trigger_on_unit(fight, unit, {Trigger::cast_start, timeline_of(fight, cast, row), cast.target});
    }
    if (!skill.winds_up()) {
        pay_for(fight, cast, row);
    }
    return row;
}

bool is_charging(const Fight& fight, const Cast& cast) {
    return fight.skill(cast.skill).charge_up.given() && is_at_stage(fight, cast, Stage::winding_up);
}

Cast as_let_go(const Fight& fight, Cast cast) {
    const Cast charging = fight.state.casts[fight.state.units.cast[cast.caster.index]];
    const Tick start{count(charging.release_at) - std::min(charging.charged, count(charging.release_at))};
    const Tick earliest =
        start + period_of(fight.skill(cast.skill).wind_up, scope_before(fight, cast), shortest_period).count;
    cast.release_at = std::clamp(std::max(fight.order_tick(), earliest), start, charging.release_at);
    cast.charged = count(cast.release_at) - count(start);
    return cast;
}

void let_go(Fight& fight, const Cast& cast) {
    Casts& casts = fight.state.casts;
    const std::uint32_t row = fight.state.units.cast[cast.caster.index];
    casts.release_at.set(row, fine(cast.release_at));
    casts.charged.set(row, cast.charged);
    casts.target.set(row, cast.target);
    casts.origin.set(row, cast.origin);
    casts.point.set(row, cast.point);
    casts.heading[row] = cast.heading;
    fight.state.units.heading[cast.caster.index] = cast.heading;
    time_channel(fight, cast, row);
}

bool is_steering(const Fight& fight, const Cast& cast) {
    return fight.skill(cast.skill).steers && is_at_stage(fight, cast, Stage::channelling);
}

void steer_channel(Fight& fight, const Cast& cast) {
    State& state = fight.state;
    const std::uint32_t row = state.units.cast[cast.caster.index];
    const Angle turn = cast.heading - state.casts.heading[row];
    state.casts.point.set(row, cast.point);
    state.casts.heading[row] = cast.heading;
    state.units.heading[cast.caster.index] = cast.heading;
    DelayedActions& delayed = state.delayed;
    for (const std::uint32_t waiting : fight.lookups.delayed_by(cast.caster.index)) {
        if (delayed.cast[waiting] == row && delayed.started_by[waiting] == StartedBy::timeline &&
            !delayed.is_effect[waiting]) {
            delayed.point.set(waiting, cast.point);
            delayed.heading[waiting] += turn;
        }
    }
    Carriers& carriers = state.carriers;
    for (const std::uint32_t carrier : fight.lookups.carriers_by(cast.caster.index)) {
        if (carriers.cast[carrier] == row && fight.carrier_type(carrier).motion == Motion::attached) {
            carriers.course[carrier] += turn;
        }
    }
}

FineTime end_of_cast(const Fight& fight, std::uint32_t row) {
    const VaryingPeriod& channel = fight.skill_of_cast(row).channel;
    return fight.state.casts.release_at[row] +
           (channel.formula.given() ? fight.state.casts.channel[row] : channel.plain.exact());
}

void pay_for(Fight& fight, const Cast& cast, std::uint32_t row) {
    Units& units = fight.state.units;
    spend_charge(fight, cast, fine(fight.order_tick()) + fight.state.casts.release_at.excess[row]);
    const Amount cost = cost_of(fight, cast);
    if (cost != Amount{} && fight.has(Feature::resource_before_cost)) {
        capture_resource(fight, row);
    }
    units.resource[cast.caster.index] -= cost;
    fight.state.casts.cost.set(row, cost);
    if (fight.traits[cast.caster.index].changes_skills) {
        if (const SlotContent content = content_of(fight, cast.caster.index, cast.slot);
            content.skill == cast.skill && content.status != no_row) {
            count_use(fight, content.status, UsedBy::casts);
        }
    }
    if (fight.skill(cast.skill).consumed) {
        use_up_slot(fight, cast.caster.index, cast.slot);
    }
    fight.state.casts.stage[row] = Stage::released;
    report(fight, event_of(EventKind::cast_released, cast));
}

void finish_cast(Fight& fight, std::uint32_t row, Stage stage) {
    Units& units = fight.state.units;
    if (std::exchange(fight.state.casts.stage[row], stage) == Stage::winding_up) {
        stop_short_of_release(fight, row);
    }
    if (const UnitId caster = fight.state.casts.caster[row];
        units.exists(caster) && units.cast[caster.index] == row) {
        units.cast[caster.index] = no_row;
    }
    if (stage == Stage::interrupted) {
        const Cast cast = fight.state.casts[row];
        report(fight, event_of(EventKind::cast_interrupted, cast));
        ActionContext context = timeline_of(fight, cast, row);
        context.started_by = StartedBy::follow_on;
        if (fight.state.units.is_alive(cast.caster)) {
            start_actions(fight, fight.skill(cast.skill).on_interrupted, context);
        }
    }
    // A status that this cast applies again would otherwise keep it, and be kept by it, for ever.
    fight.state.casts.status.set(row, no_row);
}

void interrupt(Fight& fight, std::uint32_t unit) {
    if (const std::uint32_t row = fight.state.units.cast[unit]; row != no_row) {
        finish_cast(fight, row, Stage::interrupted);
    }
}

void interrupt(Fight& fight, std::uint32_t unit, Interruption cause) {
    const std::uint32_t row = fight.state.units.cast[unit];
    if (row != no_row && fight.skill_of_cast(row).interrupted_by.has(cause)) {
        interrupt(fight, unit);
    }
}

void yield_to_move(Fight& fight, std::uint32_t unit) {
    const std::uint32_t cast = fight.state.units.cast[unit];
    if (cast != no_row && !fight.skill_of_cast(cast).walks && yields_to(fight, unit, Interruption::move)) {
        interrupt(fight, unit);
    }
}

bool yields_to(const Fight& fight, std::uint32_t unit, Interruption cause) {
    const std::uint32_t row = fight.state.units.cast[unit];
    return row == no_row || fight.state.casts.automatic[row] ||
           fight.skill_of_cast(row).interrupted_by.has(cause);
}

bool start_in_own_cast(Fight& fight, const Action& action, const HookCall& call,
                       std::optional<EventKey> key) {
    Units& units = fight.state.units;
    const std::uint32_t unit = call.caster.index;
    const bool has_target = units.exists(call.target);
    const Vec2 point = has_target ? units.position[call.target.index] : clamp_to_world(call.point);
    const Cast cast{.key = key ? *key : own_key(units, unit),
                    .caster = call.caster,
                    .target = has_target ? call.target : no_unit,
                    .owner = units.owner[unit],
                    .origin = units.position[unit],
                    .point = point,
                    .heading = heading_to(units.position[unit], point, units.heading[unit]),
                    .release_at = fight.now,
                    .caster_type = units.type[unit],
                    .skill = call.skill,
                    .caster_level = units.level[unit],
                    .level = static_cast<std::uint8_t>(call.level),
                    .team = units.team[unit]};
    const std::uint32_t row = add_cast(fight, cast, Stage::over);
    if (row != no_row) {
        capture_stats(fight, row);
        start_action(fight, action,
                     {.ordinal = cast.key.ordinal,
                      .amount = call.amount,
                      .target = cast.target,
                      .point = point,
                      .heading = cast.heading,
                      .cast = row,
                      .anchor = has_target ? Anchor::target : Anchor::point});
    }
    return row != no_row;
}

} // namespace lockhit::detail
