#include "combat/systems/casting.hpp"

#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/cooldowns.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/stats.hpp"
#include "combat/systems/targeting/placement.hpp"

#include <utility>

namespace lockhit::detail {

Cast cast_from(const Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    const Units& units = fight.state.units;
    return {.caster = units.id(unit),
            .origin = units.position[unit],
            .point = units.position[unit],
            .heading = units.heading[unit],
            .caster_type = units.type[unit],
            .skill = fight.unit_type(unit).skill_ids[slot],
            .caster_level = units.level[unit],
            .level = units.slots[slot]->level[unit],
            .slot = slot,
            .team = units.team[unit]};
}

ActionContext timeline_of(const Fight& fight, const Cast& cast, std::uint32_t row) {
    const Aim aim = fight.skill(cast.skill).aim;
    return {.ordinal = derive(cast.key.ordinal, no_row),
            .target = cast.target,
            .point = cast.point,
            .heading = cast.heading,
            .cast = row,
            .anchor =
                aim == Aim::unit ? Anchor::target : (aim == Aim::point ? Anchor::point : Anchor::caster),
            .started_by = StartedBy::timeline};
}

std::uint32_t add_cast(Fight& fight, const Cast& cast, Stage stage) {
    Casts& casts = fight.state.casts;
    if (!fight.has_room(Limit::casts, casts.size())) {
        return no_row;
    }
    const std::uint32_t row = casts.add(cast);
    casts.stage[row] = stage;
    casts.ends_at[row] = cast.release_at;
    return row;
}

void begin_cast(Fight& fight, Cast cast, bool automatic, std::optional<FineTime> free_since) {
    const Skill& skill = fight.skill(cast.skill);
    // A cast that has only waited for its cooldown or for the one before counts from the very end of that
    // wait.
    const FineTimeColumn& recharged_at = fight.state.units.slots[cast.slot]->recharged_at;
    const Tick now = fight.order_tick();
    const FineTime ready = recharged_at.tick[cast.caster.index] <= now ? recharged_at[cast.caster.index] : 0;
    const FineTime since = free_since.value_or(recharged_at.tick[cast.caster.index] == now ? 0 : fine(now));
    const FineTime start =
        std::clamp(std::max(ready, since), fine(now) - fine_tick / 2, fine(now) + fine_tick / 2 - 1);
    const FineTime release = std::min(start + skill.wind_up.exact(), last_fine_time);
    cast.release_at = std::max(nearest_tick(release), now + std::min(skill.wind_up.count, 1U));
    const std::uint32_t row = add_cast(fight, cast, Stage::winding_up);
    if (row == no_row) {
        return;
    }
    fight.state.casts.automatic[row] = automatic;
    fight.state.casts.release_at.excess.set(row, static_cast<std::int32_t>(release - fine(cast.release_at)));
    fight.state.casts.ends_at[row] =
        std::max(nearest_tick(end_of_cast(fight, row)), cast.release_at + std::min(skill.channel.count, 1U));
    Units& units = fight.state.units;
    const std::uint32_t unit = cast.caster.index;
    if (skill.aim != Aim::none) {
        units.heading[unit] = cast.heading;
        units.gait[unit] = std::min(units.gait[unit], Gait::setting_off);
    }
    if (skill.wind_up.count != 0 || skill.channel.count != 0) {
        units.cast[unit] = row;
    }
    report(fight, event_of(EventKind::cast_started, cast));
    if (skill.wind_up.count == 0) {
        pay_for(fight, cast, row);
    }
}

FineTime end_of_cast(const Fight& fight, std::uint32_t row) {
    return fight.state.casts.release_at[row] + fight.skill_of_cast(row).channel.exact();
}

void pay_for(Fight& fight, const Cast& cast, std::uint32_t row) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    Units& units = fight.state.units;
    spend_charge(fight, cast, fine(fight.order_tick()) + fight.state.casts.release_at.excess[row]);
    units.resource[cast.caster.index] -= size_of(skill.cost, scope);
    fight.state.casts.stage[row] = Stage::released;
    report(fight, event_of(EventKind::cast_released, cast));
}

void finish_cast(Fight& fight, std::uint32_t row, Stage stage) {
    Units& units = fight.state.units;
    fight.state.casts.stage[row] = stage;
    if (const UnitId caster = fight.state.casts.caster[row];
        units.exists(caster) && units.cast[caster.index] == row) {
        units.cast[caster.index] = no_row;
    }
    if (stage == Stage::interrupted) {
        report(fight, event_of(EventKind::cast_interrupted, fight.state.casts[row]));
    }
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

bool yields_to(const Fight& fight, std::uint32_t unit, Interruption cause) {
    const std::uint32_t row = fight.state.units.cast[unit];
    return row == no_row || fight.state.casts.automatic[row] ||
           fight.skill_of_cast(row).interrupted_by.has(cause);
}

bool start_for_game(Fight& fight, const Action& action, const HookCall& call) {
    Units& units = fight.state.units;
    const std::uint32_t unit = call.caster.index;
    const bool has_target = units.exists(call.target);
    const Vec2 point = has_target ? units.position[call.target.index] : clamp_to_world(call.point);
    const Cast cast{.key = own_key(units, unit),
                    .caster = call.caster,
                    .target = has_target ? call.target : no_unit,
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
