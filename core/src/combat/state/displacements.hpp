#pragma once

#include "combat/state/column_groups.hpp"

namespace lockhit::detail {

/// Pushes, pulls, dashes and teleports that are under way.
struct Displacements : Table {
    using Table::Table;

    /// Within `move_units`, it is `no_row` once the displacement is over.
    Column<std::uint32_t> unit{this, "unit", {.valid = row_of("unit")}};
    Column<bool> is_teleport{this, "is_teleport"};
    /// The whole way, or for a teleport where it leads.
    PointColumn vector{this, "", {}};
    /// For each second. Zero covers the whole way in one tick.
    Column<Amount> speed{this, "speed", {.valid = not_negative}};
    Column<std::uint32_t> age{this, "age"};
    /// A pull or a dash never goes past `aim_unit` while that lives, or else past `aim`.
    OptionalColumn<bool> stops_at_aim{this, "stops_at_aim", {.feature = Feature::stopping_pulls}};
    PointColumn aim{this, "aim_", {.valid = in_world, .feature = Feature::stopping_pulls}};
    UnitColumn aim_unit{this, "aim_unit", Feature::stopping_pulls};
    OptionalColumn<bool> crosses_walls{this, "crosses_walls", {.feature = Feature::maps}};
    /// Whether another unit began it.
    OptionalColumn<bool> is_forced{this, "is_forced", {.feature = Feature::displacement_actions}};
    /// Unless a wall stops it, it lasts this long even if it gets there sooner.
    OptionalColumn<std::uint32_t> duration{this, "duration", {.feature = Feature::displacement_actions}};
    /// The effect that began it and its context, if its keys need those.
    OptionalColumn<std::uint32_t> cause{
        this,
        "delayed_row",
        {.initial = no_row, .valid = row_or_none_of("delayed"), .feature = Feature::displacement_actions}};
};

} // namespace lockhit::detail
