#pragma once

#include "table/rules_columns.hpp"

// Rows in a table of rules that are not what their place suggests. Each takes rows that `keep_values` left.
namespace lockhit::detail::loading {

/// Whether a row under the header plainly gives the columns' types, or explains them in words.
[[nodiscard]] bool explains_columns(const Row& row, const RulesHeader& header);

/// Whether a row has words in several columns that take values, and no value in any.
[[nodiscard]] bool has_only_words(const Row& row, const RulesHeader& header);

/// Whether a row is one cell that is plainly a title. A decorated one may stand between entries.
[[nodiscard]] bool is_title(const Row& row, const RulesHeader& header);
[[nodiscard]] bool is_decorated_title(const Row& row);

/// Whether a row is one cell that holds several, as when it was pasted with another separator.
[[nodiscard]] bool is_unsplit(const Row& row);

/// The first row above the header that is an entry of this table or of another, or null.
[[nodiscard]] const Row* entry_above(const Table& table, const RulesHeader& header);

/// Among the rows of a sheet that has no header, the first that looks like rules, or null.
[[nodiscard]] const Row* stray_row(std::span<const Row> rows);

/// Whether the row at this place adds up or averages those above it.
[[nodiscard]] bool looks_like_totals(const Table& table, std::size_t place, const RulesHeader& header);

/// Whether a row is an `upper` one of its entry again with other numbers, as a sheet with a row for each
/// level has it.
[[nodiscard]] bool looks_like_level(const Row& row, const Row& upper, const RulesHeader& header,
                                    DecimalMarks marks);

} // namespace lockhit::detail::loading
