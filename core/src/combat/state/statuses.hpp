#pragma once

#include "combat/state/column_groups.hpp"

namespace lockhit::detail {

/// A weaker application that outlasts the one in force is `waiting` in a row of its own, with no stacks. The
/// status's own row is then `leading`.
enum class Standing : std::uint8_t { alone, leading, waiting };
template <>
inline constexpr auto words_of<Standing> = words("alone", "leading", "waiting");

/// The statuses on living units. One with no stacks has ended, unless it is waiting.
struct Statuses : Table {
    using Table::Table;

    Column<StatusId> type{this, "type", {.valid = entry_of(NameKind::status)}};
    Column<std::uint32_t> holder{this, "holder", {.valid = row_of("unit")}};
    Column<std::uint32_t> cast{this, "cast_row", {.valid = row_of("cast")}};
    Column<std::uint64_t> ordinal{this, "ordinal"};
    Column<std::uint32_t> stacks{this, "stacks"};
    Column<Tick> applied_at{this, "applied_at"};
    FineTimeColumn ends_at{this, "ends_at", never};
    Column<Amount> shield{this, "shield"};
    OptionalColumn<Standing> standing{this, "standing", {.feature = Feature::status_strength}};
    OptionalColumn<std::uint32_t> holder_generation{
        this, "holder_generation", {.feature = Feature::status_contexts}};
    /// The target of the action that last applied it.
    OptionalUnitColumn marked{this, "marked", Feature::status_contexts};
    OptionalColumn<std::uint32_t> uses_left{this, "uses_left", {.feature = Feature::counted_uses}};
    /// Of the skill that it grants. Past the last slot, there was no room for that.
    OptionalColumn<std::uint8_t> slot{
        this,
        "slot",
        {.initial = max_skill_slots, .valid = {0, max_skill_slots + 1}, .feature = Feature::skill_swaps}};

    [[nodiscard]] bool is_waiting(std::uint32_t row) const {
        return stacks[row] == 0 && standing[row] == Standing::waiting;
    }
};

} // namespace lockhit::detail
