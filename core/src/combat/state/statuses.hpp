#pragma once

#include "combat/state/column_groups.hpp"

namespace lockhit::detail {

/// The statuses on living units. One with no stacks has ended.
struct Statuses : Table {
    using Table::Table;

    Column<StatusId> type{this, "type", {.valid = entry_of(NameKind::status)}};
    Column<std::uint32_t> holder{this, "holder", {.valid = row_of("unit")}};
    Column<std::uint32_t> cast{this, "cast_row", {.valid = row_of("cast")}};
    Column<std::uint64_t> ordinal{this, "ordinal"};
    Column<std::uint32_t> stacks{this, "stacks"};
    Column<Tick> applied_at{this, "applied_at"};
    Column<Tick> ends_at{this, "ends_at", {.initial = never}};
    Column<Amount> shield{this, "shield"};
};

} // namespace lockhit::detail
