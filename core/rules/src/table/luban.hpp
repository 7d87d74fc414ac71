#pragma once

#include "table/table.hpp"

// The layout of Luban, a tool for games' tables, in which the first column marks what each row is.
namespace lockhit::detail::loading {

/// Whether the row starts with a mark such as `##var` or `##type`. With `##`, any mark will do.
[[nodiscard]] bool has_luban_mark(std::span<const Cell> row, std::string_view mark);

/// Whether the row marks a table that has a row for each field, and a column for each entry.
[[nodiscard]] bool starts_vertical_table(std::span<const Cell> row);

/// A row's titles without Luban's signs, as in `*actions`, `[stats` to `stats]`, and `tags#sep=,`.
[[nodiscard]] std::vector<Cell> luban_titles(std::span<const Cell> row);

/// Joins the rows of titles into the header, and rewrites each list with bars and each `null` as empty.
void read_luban_layout(Table& table);

} // namespace lockhit::detail::loading
