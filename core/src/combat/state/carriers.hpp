#pragma once

#include "combat/state/delayed_actions.hpp"

namespace lockhit::detail {

/// Projectiles, zones, auras and traps.
struct Carriers : Table {
    using Table::Table;

    Column<std::uint64_t> id{this, "id", {.valid = not_zero}};
    Column<CarrierTypeId> type{this, "type", {.valid = entry_of(NameKind::carrier)}};
    Column<std::uint32_t> cast{this, "cast_row", {.valid = row_of("cast")}};
    Column<StartedBy> started_by{this, "started_by"};
    Column<bool> ended{this, "ended"};
    PointColumn position{this, ""};
    /// Its heading before any spin.
    Column<Angle> course{this, "course"};
    /// Where it started or last bounced, and how far it had travelled by then.
    PointColumn origin{this, "origin_"};
    OptionalColumn<Amount> travelled_at_bounce{
        this, "travelled_at_bounce", {.valid = not_negative, .feature = Feature::maps}};
    /// What it was aimed at, or where the unit that it follows last was.
    PointColumn point{this, "point_"};
    /// The unit that it follows, or else the target that it was started for.
    UnitColumn target{this, "target"};
    /// The unit that it followed has died, and is not followed again if it respawns.
    Column<bool> lost_target{this, "lost_target"};
    Column<std::uint32_t> age{this, "age"};
    /// Zero for no limit.
    Column<std::uint32_t> lifetime{this, "lifetime"};
    Column<Amount> travelled{this, "travelled", {.valid = not_negative}};
    Column<Amount> range{this, "range", {.initial = Amount::max()}};
    Column<std::uint32_t> hit_count{this, "hit_count"};
    /// This and the rest are handed down from the action that started it.
    Column<Amount> amount{this, "amount"};
    Column<std::uint32_t> stacks{this, "stacks"};
    Column<std::uint8_t> hop{this, "hop"};
    OptionalColumn<std::uint8_t> depth{this, "depth", {.feature = Feature::open_pools}};
    OptionalColumn<bool> is_reflected{this, "is_reflected", {.feature = Feature::interception}};
    OptionalColumn<std::uint32_t> status{this, "status_row", source_status};
    /// What the formulas of its type last came to. The growth is in the units of `Precise`.
    OptionalColumn<Amount> speed{
        this, "speed", {.valid = {0, max_speed.raw() + 1}, .feature = Feature::formula_numbers}};
    OptionalColumn<std::int64_t> growth{
        this, "growth", {.valid = {0, Precise::scale + 1}, .feature = Feature::formula_numbers}};
    /// Of a straight one whose speed changes: the way that its speeds so far add up to.
    OptionalColumn<Amount> way_due{
        this, "way_due", {.valid = not_negative, .feature = Feature::changing_speeds}};
};

} // namespace lockhit::detail
