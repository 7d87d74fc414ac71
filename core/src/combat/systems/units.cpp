#include "combat/systems/units.hpp"

#include "combat/systems/casting.hpp"
#include "combat/systems/events.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/stats.hpp"

namespace lockhit::detail {
namespace {

void fit_caches_to_units(Fight& fight) {
    const std::uint32_t size = fight.state.units.size();
    fight.traits.resize(size);
    fight.first_status.resize(size, no_row);
    fight.way_left.resize(size);
    fight.previous.x.resize(size);
    fight.previous.y.resize(size);
}

std::optional<std::uint32_t> take_lowest_slot(Fight& fight) {
    Units& units = fight.state.units;
    while (fight.first_vacant < units.size() && units.life[fight.first_vacant] != Life::vacant) {
        ++fight.first_vacant;
    }
    if (fight.first_vacant < units.size()) {
        const std::uint32_t generation = units.generation[fight.first_vacant];
        units.reset_row(fight.first_vacant);
        units.generation[fight.first_vacant] = generation;
    } else if (fight.has_room(Limit::units, units.size())) {
        units.add_row();
        fit_caches_to_units(fight);
    } else {
        return std::nullopt;
    }
    return fight.first_vacant;
}

} // namespace

std::optional<UnitId> add_unit(Fight& fight, const UnitDef& def, Tick expires_at) {
    const std::optional<std::uint32_t> slot = take_lowest_slot(fight);
    if (!slot) {
        return std::nullopt;
    }
    const std::uint32_t unit = *slot;
    Units& units = fight.state.units;
    units.type[unit] = def.type;
    units.team[unit] = def.team;
    units.seat[unit] = def.seat;
    units.level[unit] = static_cast<std::uint8_t>(def.level);
    units.game_id[unit] = def.game_id;
    units.heading[unit] = def.heading;
    units.home.set(unit, def.position);
    units.patrol.set(unit, def.patrol.value_or(def.position));
    for (const std::unique_ptr<SlotColumns>& skill : units.slots) {
        skill->level[unit] = units.level[unit];
        skill->recharged_at[unit] = fight.now + def.ready_in_ticks;
    }
    bring_to_life(fight, unit);
    units.timer[unit] = expires_at;
    return units.id(unit);
}

void bring_to_life(Fight& fight, std::uint32_t unit) {
    Units& units = fight.state.units;
    units.life[unit] = Life::alive;
    units.timer[unit] = never;
    set_position(fight, unit, units.home[unit], MoveKind::teleport);
    set_goal(units, unit, units.patrol[unit]);
    derive_traits(fight, unit);
    units.health[unit] = fight.traits[unit][Stat::max_health];
    units.resource[unit] = fight.traits[unit][Stat::max_resource];
    report(fight, event_of(fight, EventKind::spawn, unit));
    for (std::size_t slot = 0; slot < fight.unit_type(unit).skills.size(); ++slot) {
        start_if_passive(fight, unit, static_cast<std::uint8_t>(slot));
    }
}

void remove_unit(Fight& fight, std::uint32_t unit) {
    Units& units = fight.state.units;
    units.life[unit] = Life::vacant;
    units.timer[unit] = never;
    ++units.generation[unit];
    fight.first_vacant = std::min(fight.first_vacant, unit);
}

void rebuild_caches(Fight& fight) {
    fit_caches_to_units(fight);
    std::fill(fight.first_status.begin(), fight.first_status.end(), no_row);
    fight.start_sweeps();
    fight.state.memories.forget_index();
    fight.state.events.forget_list();
    link_statuses(fight);
    derive_all_traits(fight);
    fight.first_vacant = 0;
    fight.index_is_current = false;
    fight.scratch.displaced.clear();
    fight.area_tests.clear();
}

} // namespace lockhit::detail
