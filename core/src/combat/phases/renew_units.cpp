#include "combat/phases/phases.hpp"

#include "combat/systems/actions/action_queue.hpp"
#include "combat/systems/history.hpp"
#include "combat/systems/orders/marches.hpp"
#include "combat/systems/runaways.hpp"
#include "combat/systems/skills/passives.hpp"
#include "combat/systems/statuses.hpp"
#include "combat/systems/summons.hpp"
#include "combat/systems/units.hpp"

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

bool is_due_to_respawn(const Fight& fight, std::uint32_t unit) {
    return fight.state.units.life[unit] == Life::dead && fight.state.units.timer[unit] <= fight.now;
}

/// What was still to happen at a corpse does not follow its unit home.
void drop_actions_at_corpses(Fight& fight) {
    DelayedActions& delayed = fight.state.delayed;
    delayed.erase_if([&](std::uint32_t row) {
        const UnitId unit =
            delayed.is_effect[row]
                ? no_unit
                : anchored_unit(fight, *fight.rules.action_table[delayed.entry[row]], delayed[row]);
        return fight.state.units.exists(unit) && is_due_to_respawn(fight, unit.index);
    });
}

void respawn(Fight& fight, std::uint32_t unit) {
    if (fight.scratch.respawned.empty()) {
        drop_actions_at_corpses(fight);
    }
    Units& units = fight.state.units;
    const Amount revived = units.revive_share[unit];
    const Amount resource = units.resource[unit];
    bring_to_life(fight, unit, revived > Amount{} ? units.position[unit] : units.home[unit]);
    if (revived > Amount{}) {
        units.health[unit] = std::max(units.health[unit] * revived, Amount::from_raw(1));
        units.resource[unit] = std::clamp(resource, Amount{}, units.resource[unit]);
        units.revive_share.set(unit, {});
    } else {
        restart_march(fight, unit);
    }
    fight.scratch.respawned.push_back(unit);
}

} // namespace

void renew_units(Fight& fight) {
    const Units& units = fight.state.units;
    for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
        if (units.life[unit] == Life::alive) {
            if (fight.traits[unit].regenerates) {
                regenerate(fight, unit);
            }
        } else if (is_due_to_respawn(fight, unit)) {
            respawn(fight, unit);
        } else if (units.life[unit] == Life::corpse && units.timer[unit] <= fight.now) {
            remove_unit(fight, unit);
        }
    }
    end_leftovers_of(fight, fight.scratch.respawned);
    fight.scratch.respawned.clear();
    drop_runaway_summons(fight);
    for (const Summon& summon : fight.scratch.summons) {
        if (!fight.is_ended_passive(summon.cast)) {
            add_summon(fight, summon);
        }
    }
    fight.scratch.summons.clear();
    update_traits(fight);
    grant_passives(fight);
    end_used_up(fight);
    if (fight.has(Feature::histories)) {
        record_history(fight);
    }
    delay_queued(fight);
}

} // namespace lockhit::detail
