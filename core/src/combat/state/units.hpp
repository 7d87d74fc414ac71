#pragma once

#include "combat/state/routes.hpp"

namespace lockhit::detail {

/// A unit that will not respawn stays a `corpse` for one tick, so that its death can still be looked into.
enum class Life : std::uint8_t { vacant, alive, dead, corpse };
template <>
inline constexpr auto words_of<Life> = words("vacant", "alive", "dead", "corpse");

/// A unit that is `setting_off` has yet to turn towards its goal.
enum class Gait : std::uint8_t { standing, setting_off, walking };
template <>
inline constexpr auto words_of<Gait> = words("standing", "setting_off", "walking");

/// A unit that is `bred` is a summon that another summon led to.
enum class Birth : std::uint8_t { placed, summoned, bred };
template <>
inline constexpr auto words_of<Birth> = words("placed", "summoned", "bred");

/// One skill slot of every unit.
struct SlotColumns {
    SlotColumns(Table* table, const std::string& prefix)
        : level{table, prefix + "_level"}, recharged_at{table, prefix + "_recharged_at"},
          charge_time{
              table, prefix + "_charge_time", {.valid = fine_lengths, .feature = Feature::charge_counts}},
          most_spent{
              table, prefix + "_most_spent", {.initial = UINT8_MAX, .feature = Feature::charge_counts}} {}

    Column<std::uint8_t> level;
    /// When every charge is back. Each cast puts it one cooldown later.
    FineTimeColumn recharged_at;
    /// The cooldown that `recharged_at` was worked out with, or zero for the present one.
    OptionalColumn<FineTime> charge_time;
    /// No more charges than this are missing, however long the rest has been put off.
    OptionalColumn<std::uint8_t> most_spent;
};

/// Health or resource, and its maximum, as they were before that maximum changed. A maximum of zero or near
/// it cannot hold the share itself.
struct ShareColumns {
    ShareColumns(Table* table, const std::string& name)
        : value{table, name + "_was", def}, maximum{table, "max_" + name + "_was", def} {}

    static constexpr ColumnDef<Amount> def{.valid = not_negative, .feature = Feature::pool_shares};
    OptionalColumn<Amount> value;
    /// Zero until the first change.
    OptionalColumn<Amount> maximum;
};

/// Where a unit is on the route that the rules or the game gave it.
struct MarchColumns {
    MarchColumns(Table* units, std::size_t routes)
        // `none` has the bits of -1.
        : route{units,
                "route",
                {.initial = RouteId::none, .valid = {-1, routes + 1}, .feature = Feature::marches}},
          passed{units, "route_points_passed", {.feature = Feature::marches}},
          is_backwards{units, "route_backwards", {.feature = Feature::marches}} {}

    OptionalColumn<RouteId> route;
    Column<std::uint16_t> passed;
    Column<bool> is_backwards;
};

/// A unit's row is its `UnitId::index`. Rows are never erased, only left vacant.
struct Units : Table {
    Units(Tables* tables, std::string_view table_name) : Table{tables, table_name} {
        for (std::size_t slot = 0; slot < rules().skill_slots; ++slot) {
            slots.push_back(std::make_unique<SlotColumns>(this, "skill" + std::to_string(slot)));
        }
    }

    Column<std::uint32_t> generation{this, "generation"};
    Column<Life> life{this, "life"};
    Column<UnitTypeId> type{this, "type", {.valid = entry_of(NameKind::unit_type)}};
    Column<Team> team{this, "team"};
    Column<Seat> seat{this, "seat", {.initial = no_seat}};
    Column<std::uint8_t> level{this, "level", {.initial = 1, .valid = not_zero}};
    Column<std::uint64_t> game_id{this, "game_id"};
    PointColumn position{this, ""};
    Column<Angle> heading{this, "heading"};
    Column<Amount> health{this, "health"};
    Column<Amount> resource{this, "resource"};
    Column<Gait> gait{this, "gait"};
    PointColumn goal{this, "goal_"};
    PointColumn home{this, "home_"};
    /// The same as `home` for a unit that does not patrol.
    PointColumn patrol{this, "patrol_"};
    /// The cast that it is winding up or channelling.
    Column<std::uint32_t> cast{this, "cast_row", {.initial = no_row, .valid = row_or_none_of("cast")}};
    /// Counts the casts that no command began, for their event keys.
    Column<std::uint32_t> own_casts{this, "own_casts"};
    /// When its `life` next changes by itself.
    Column<Tick> timer{this, "timer", {.initial = never}};
    ShareColumns health_share{this, "health"};
    ShareColumns resource_share{this, "resource"};
    OptionalColumn<Birth> birth{this, "birth", {.feature = Feature::summon_origins}};
    /// The cast of the passive that summoned it.
    OptionalColumn<std::uint32_t> passive{
        this,
        "passive_row",
        {.initial = no_row, .valid = row_or_none_of("cast"), .feature = Feature::summon_origins}};
    /// Of a summon: whoever summoned it, or if that was a summon too, its owner.
    OptionalUnitColumn owner{this, "owner", Feature::summon_origins};
    OptionalColumn<Tick> summoned_at{this, "summoned_at", {.feature = Feature::summon_origins}};
    /// The share of its health that it will rise with where it fell. Zero if it is not being revived.
    OptionalColumn<Amount> revive_share{
        this, "revive_share", {.valid = {0, Amount::scale + 1}, .feature = Feature::revives}};
    MarchColumns march{this, rules().routes.size()};
    RouteColumns route{this};
    CrowdColumns crowd{this};
    std::vector<std::unique_ptr<SlotColumns>> slots;

    [[nodiscard]] UnitId id(std::uint32_t row) const { return {row, generation[row]}; }
    [[nodiscard]] bool exists(UnitId unit) const {
        return unit.index < size() && generation[unit.index] == unit.generation &&
               life[unit.index] != Life::vacant;
    }
    [[nodiscard]] bool is_alive(UnitId unit) const { return exists(unit) && life[unit.index] == Life::alive; }
};

inline void set_goal(Units& units, std::uint32_t unit, Vec2 goal) {
    units.goal.set(unit, goal);
    units.gait[unit] = goal == units.position[unit] ? Gait::standing : Gait::setting_off;
}

/// It stands, or goes back to its patrol.
inline void go_idle(Units& units, std::uint32_t unit) {
    set_goal(units, unit, units.patrol[unit] != units.home[unit] ? units.patrol[unit] : units.position[unit]);
}

} // namespace lockhit::detail
