#include "combat/phases/phases.hpp"

#include "combat/fight/placement.hpp"
#include "combat/fight/units.hpp"

namespace lockhit::detail {
namespace {

/// Regeneration comes after deaths, so it neither saves a unit nor, when negative, kills one.
void regenerate(Fight& fight, std::uint32_t unit) {
    Units& units = fight.state.units;
    const Traits& traits = fight.traits[unit];
    units.health[unit] = std::clamp(units.health[unit] + fight.in_this_tick(traits[Stat::health_regen]),
                                    Amount::from_raw(1), traits[Stat::max_health]);
    units.resource[unit] = std::clamp(units.resource[unit] + fight.in_this_tick(traits[Stat::resource_regen]),
                                      Amount{}, traits[Stat::max_resource]);
}

/// What was still to happen at the unit's corpse does not follow it home.
void respawn(Fight& fight, std::uint32_t unit) {
    std::erase_if(fight.state.delayed, [&](const Delayed& delayed) {
        const Occasion& occasion = delayed.occasion;
        return !delayed.is_effect &&
               unit_at(fight.rules.action_table[delayed.entry]->anchor.value_or(occasion.anchor),
                       {fight, fight.cast_of(occasion), occasion}) == fight.state.units.id(unit);
    });
    bring_to_life(fight, unit);
}

void summon(Fight& fight, const Hit& hit) {
    const Units& units = fight.state.units;
    const SpawnUnit& spawn = *std::get_if<SpawnUnit>(&hit.effect->verb);
    const Cast& cast = fight.cast_of(hit.occasion);
    const UnitDef def{.type = UnitTypeId{spawn.unit.id},
                      .team = cast.team,
                      .seat = units.exists(cast.caster) ? units.seat[cast.caster.index] : no_seat,
                      .position = hit.vector,
                      .heading = hit.heading,
                      .level = cast.level};
    add_unit(fight, def, spawn.lifetime.count == 0 ? never : fight.now + spawn.lifetime.count);
}

} // namespace

void renew_units(Fight& fight) {
    const Units& units = fight.state.units;
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        if (units.life[unit] == Life::alive) {
            if (fight.traits[unit].regenerates) {
                regenerate(fight, unit);
            }
        } else if (units.life[unit] == Life::dead && units.timer[unit] <= fight.now) {
            respawn(fight, unit);
        } else if (units.life[unit] == Life::corpse && units.timer[unit] <= fight.now) {
            remove_unit(fight, unit);
        }
    }
    for (const Hit& hit : fight.scratch.spawns) {
        summon(fight, hit);
    }
    fight.scratch.spawns.clear();
}

} // namespace lockhit::detail
