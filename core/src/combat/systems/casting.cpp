#include "combat/systems/casting.hpp"

#include "combat/systems/actions/action_queue.hpp"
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

void begin_cast(Fight& fight, Cast cast, bool automatic) {
    const Skill& skill = fight.skill(cast.skill);
    cast.release_at = fight.order_tick() + skill.wind_up.count;
    const std::uint32_t row = add_cast(fight, cast, Stage::winding_up);
    if (row == no_row) {
        return;
    }
    fight.state.casts.automatic[row] = automatic;
    fight.state.casts.ends_at[row] = cast.release_at + skill.channel.count;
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

void pay_for(Fight& fight, const Cast& cast, std::uint32_t row) {
    const Skill& skill = fight.skill(cast.skill);
    const Scope scope = scope_before(fight, cast);
    Units& units = fight.state.units;
    Tick& recharged_at = units.slots[cast.slot]->recharged_at[cast.caster.index];
    recharged_at = std::max(recharged_at, fight.order_tick()) + ticks_of(skill.cooldown, scope);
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

void set_level(Fight& fight, std::uint32_t unit, std::uint8_t slot, std::uint8_t level) {
    Units& units = fight.state.units;
    const bool is_new = std::exchange(units.slots[slot]->level[unit], level) == 0;
    // A passive that has yet to run follows the level, as when a game spawns a unit and then sets its skills.
    Casts& casts = fight.state.casts;
    for (std::uint32_t row = 0; row < casts.size(); ++row) {
        if (casts.stage[row] == Stage::released && casts.caster[row] == units.id(unit) &&
            casts.slot[row] == slot && fight.skill_of_cast(row).passive) {
            casts.level[row] = level == 0 ? casts.level[row] : level;
            casts.stage[row] = level == 0 ? Stage::over : Stage::released;
        }
    }
    if (is_new && units.life[unit] == Life::alive) {
        start_if_passive(fight, unit, slot);
    }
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

void start_if_passive(Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    Cast cast = cast_from(fight, unit, slot);
    if (cast.level != 0 && fight.skill(cast.skill).passive) {
        cast.key = own_key(fight.state.units, unit);
        cast.release_at = fight.now + 1;
        add_cast(fight, cast, Stage::released);
    }
}

} // namespace lockhit::detail
