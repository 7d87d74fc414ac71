#pragma once

#include "combat/state/column_groups.hpp"

namespace lockhit::detail {

/// No route is longer, in steps.
inline constexpr std::int64_t longest_route = (std::int64_t{1} << 40) - 1;
inline constexpr Range route_lengths{0, longest_route + 1};

/// The corners of routes, each route's in a run of rows. Units may share one. Rows that are walked stay for a
/// while.
struct Waypoints : Table {
    using Table::Table;

    PointColumn point{this, ""};
    /// The length of the route from here on, which is zero at its end alone.
    Column<Amount> left{this, "left", {.valid = route_lengths}};
    /// Which way it turns here.
    Column<bool> turns_left{this, "turns_left"};

    [[nodiscard]] bool is_last(std::uint32_t row) const { return left[row] == Amount{} || row + 1 == size(); }
};

/// How a unit is getting to its goal. One that is `setting_off` is waiting for a new route.
struct RouteColumns {
    explicit RouteColumns(Table* units) : table{units} {}

    Table* table;
    /// The waypoint that it is making for. With none, it walks straight to its goal.
    Column<std::uint32_t> next{
        table,
        "waypoint_row",
        {.initial = no_row, .valid = row_or_none_of("waypoint"), .feature = Feature::maps}};
    /// The goal that the route is for, or that the unit has come to rest by.
    PointColumn goal{table, "path_goal_", {.valid = in_world, .feature = Feature::maps}};
    /// Whether it stands because its last walk came to its end, and has not been displaced since.
    Column<bool> has_arrived{table, "has_arrived", {.feature = Feature::maps}};
    /// Whether its route ends before the goal. One that has arrived keeps this until the obstacles change.
    Column<bool> falls_short{table, "path_falls_short", {.feature = Feature::maps}};
    Column<std::uint8_t> ticks_waited{table, "path_wait", {.feature = Feature::maps}};
    /// The least that it has had left to walk, and how far it could have walked since.
    Column<Amount> least_left{table, "least_left", {.valid = route_lengths, .feature = Feature::maps}};
    Column<Amount> wasted{table, "wasted", {.valid = route_lengths, .feature = Feature::maps}};
};

/// For how many ticks a solid unit keeps to a way of getting past others.
inline constexpr std::int32_t manoeuvre_ticks = 12;

/// What a solid unit carries from one tick of a crowd to the next.
struct CrowdColumns {
    explicit CrowdColumns(Table* units) : table{units} {}

    static constexpr ColumnDef<std::int8_t> to_a_side{.valid = {-manoeuvre_ticks, 2 * manoeuvre_ticks + 1},
                                                      .feature = Feature::crowds};
    Table* table;
    /// The ticks left of going round those who stand, and of veering from those who come the other way. They
    /// are negative for the right.
    Column<std::int8_t> swerve{table, "swerve", to_a_side};
    Column<std::int8_t> veer{table, "veer", to_a_side};
    /// The ticks left of pushing through idle allies.
    Column<std::int8_t> insist{
        table, "insist", {.valid = {0, manoeuvre_ticks + 1}, .feature = Feature::crowds}};
    /// The right of way that it has from whoever shoved it in the last tick, so that it can pass the shove
    /// on.
    Column<std::int64_t> lent_rank{table, "lent_rank", {.valid = not_negative, .feature = Feature::crowds}};
};

} // namespace lockhit::detail
