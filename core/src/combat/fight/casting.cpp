#include "combat/fight/casting.hpp"

#include "combat/fight/actions.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/placement.hpp"
#include "combat/fight/stats.hpp"

namespace lockhit::detail {

Cast cast_from(const Fight& fight, std::uint32_t unit, std::uint8_t slot) {
    const Units& units = fight.state.units;
    return {.caster = units.id(unit),
            .origin = units.position[unit],
            .point = units.position[unit],
            .heading = units.heading[unit],
            .caster_type = units.type[unit],
            .skill = fight.type_of(unit).skill_ids[slot],
            .caster_level = units.level[unit],
            .level = units.slots[slot].level[unit],
            .slot = slot,
            .team = units.team[unit]};
}

Scope scope_before(const Fight& fight, const Cast& cast) {
    static constexpr Occasion no_occasion{};
    return {fight, cast, no_occasion, cast.origin};
}

Occasion timeline_of(const Fight& fight, const Cast& cast, std::uint32_t row) {
    const Aim aim = fight.skill_of(cast).aim;
    return {.ordinal = derive(cast.key.ordinal, no_row),
            .target = cast.target,
            .point = cast.point,
            .heading = cast.heading,
            .cast = row,
            .anchor =
                aim == Aim::unit ? Anchor::target : (aim == Aim::point ? Anchor::point : Anchor::caster),
            .source = Source::timeline};
}

std::uint32_t add_cast(Fight& fight, const Cast& cast) {
    std::vector<Cast>& casts = fight.state.casts;
    if (!fight.has_room(Limit::casts, casts.size(), fight.state.capacities.casts)) {
        return no_row;
    }
    casts.push_back(cast);
    return row_count(casts) - 1;
}

void begin_cast(Fight& fight, Cast cast) {
    const Skill& skill = fight.skill_of(cast);
    cast.stage = Stage::winding_up;
    cast.release_at = fight.order_tick() + skill.wind_up.count;
    cast.ends_at = cast.release_at + skill.channel.count;
    const std::uint32_t row = add_cast(fight, cast);
    if (row == no_row) {
        return;
    }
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
        pay_for(fight, row);
    }
}

void pay_for(Fight& fight, std::uint32_t row) {
    Cast& cast = fight.state.casts[row];
    const Skill& skill = fight.skill_of(cast);
    const Scope scope = scope_before(fight, cast);
    Units& units = fight.state.units;
    Tick& recharged_at = units.slots[cast.slot].recharged_at[cast.caster.index];
    recharged_at = std::max(recharged_at, fight.order_tick()) + ticks_of(skill.cooldown, scope);
    units.resource[cast.caster.index] -= size_of(skill.cost, scope);
    cast.stage = Stage::released;
    report(fight, event_of(EventKind::cast_released, cast));
}

void finish_cast(Fight& fight, std::uint32_t row, Stage stage) {
    Cast& cast = fight.state.casts[row];
    Units& units = fight.state.units;
    cast.stage = stage;
    if (units.exists(cast.caster) && units.cast[cast.caster.index] == row) {
        units.cast[cast.caster.index] = no_row;
    }
    if (stage == Stage::interrupted) {
        report(fight, event_of(EventKind::cast_interrupted, cast));
    }
}

void interrupt(Fight& fight, std::uint32_t unit) {
    if (const std::uint32_t row = fight.state.units.cast[unit]; row != no_row) {
        finish_cast(fight, row, Stage::interrupted);
    }
}

void interrupt(Fight& fight, std::uint32_t unit, Interruption cause) {
    const std::uint32_t row = fight.state.units.cast[unit];
    if (row != no_row && fight.skill_of(fight.state.casts[row]).interrupted_by.has(cause)) {
        interrupt(fight, unit);
    }
}

void set_level(Fight& fight, std::uint32_t unit, std::uint8_t slot, std::uint8_t level) {
    Units& units = fight.state.units;
    const bool is_new = std::exchange(units.slots[slot].level[unit], level) == 0;
    // A passive that has yet to run follows the level, as when a game spawns a unit and then sets its skills.
    for (Cast& cast : fight.state.casts) {
        if (cast.stage == Stage::released && cast.caster == units.id(unit) && cast.slot == slot &&
            fight.skill_of(cast).passive) {
            cast.level = level == 0 ? cast.level : level;
            cast.stage = level == 0 ? Stage::over : Stage::released;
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
                    .ends_at = fight.now,
                    .caster_type = units.type[unit],
                    .skill = call.skill,
                    .caster_level = units.level[unit],
                    .level = static_cast<std::uint8_t>(call.level),
                    .team = units.team[unit]};
    const std::uint32_t row = add_cast(fight, cast);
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
    if (cast.level != 0 && fight.skill_of(cast).passive) {
        cast.key = own_key(fight.state.units, unit);
        cast.stage = Stage::released;
        cast.release_at = cast.ends_at = fight.now + 1;
        add_cast(fight, cast);
    }
}

} // namespace lockhit::detail
