#include "combat/fight/units.hpp"

#include "combat/fight/casting.hpp"
#include "combat/fight/events.hpp"
#include "combat/fight/stats.hpp"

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
    if (fight.first_vacant == units.size()) {
        if (!fight.has_room(Limit::units, units.size(), fight.state.capacities.units)) {
            return std::nullopt;
        }
        units.for_each_column([](std::string_view /*name*/, auto& column) { column.emplace_back(); });
        fit_caches_to_units(fight);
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
    units.cast[unit] = no_row;
    units.own_casts[unit] = 0;
    for (SlotColumns& skill : units.slots) {
        skill.level[unit] = units.level[unit];
        skill.recharged_at[unit] = fight.now + def.ready_in_ticks;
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
    for (std::size_t slot = 0; slot < fight.type_of(unit).skills.size(); ++slot) {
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

void set_goal(Units& units, std::uint32_t unit, Vec2 goal) {
    units.goal.set(unit, goal);
    units.gait[unit] = goal == units.position[unit] ? Gait::standing : Gait::setting_off;
}

void set_position(Fight& fight, std::uint32_t unit, Vec2 position, MoveKind kind) {
    Units& units = fight.state.units;
    units.position.set(unit, position);
    if (kind == MoveKind::teleport) {
        fight.previous.set(unit, position);
    }
    units.gait[unit] = std::min(units.gait[unit], Gait::setting_off);
    fight.index_is_current = false;
}

const SpatialIndex& living_units(const Fight& fight) {
    if (!fight.index_is_current) {
        const Units& units = fight.state.units;
        std::vector<IndexEntry>& entries = fight.index_entries;
        entries.resize(units.size());
        std::size_t living = 0;
        std::uint32_t groups = 0;
        for (std::uint32_t unit = 0; unit < units.size(); ++unit) {
            IndexEntry& entry = entries[living];
            entry.id = unit;
            entry.body = fight.body(unit);
            entry.moved = offset_in_world(fight.previous[unit], entry.body.position);
            entry.groups = group_of(units.team[unit]);
            const bool is_alive = units.life[unit] == Life::alive;
            groups |= is_alive ? entry.groups : 0;
            living += is_alive ? 1 : 0;
        }
        fight.index_groups = groups;
        // Positions are clamped to the world and radii were checked at load, so this cannot be refused.
        fight.index_is_current = static_cast<bool>(fight.index.rebuild({entries.data(), living}));
    }
    return fight.index;
}

void list_living_units(const Fight& fight, std::vector<std::uint64_t>& rows) {
    rows.clear();
    for (std::uint32_t unit = 0; unit < fight.state.units.size(); ++unit) {
        if (fight.state.units.life[unit] == Life::alive) {
            rows.push_back(unit);
        }
    }
}

void derive_all(Fight& fight) {
    const Units& units = fight.state.units;
    fit_caches_to_units(fight);
    fight.traits.share_all(units);
    std::fill(fight.first_status.begin(), fight.first_status.end(), no_row);
    fight.previous = units.position;
    fight.state.ledger.forget_places();
    link_statuses(fight);
    for (std::uint32_t row = 0; row < row_count(fight.state.statuses); ++row) {
        if (const std::uint32_t holder = fight.state.statuses[row].holder;
            fight.first_status[holder] == row) {
            derive_traits(fight, holder);
        }
    }
    fight.first_vacant = 0;
    fight.index_is_current = false;
    fight.scratch.displaced.clear();
    fight.area_tests.clear();
}

} // namespace lockhit::detail
