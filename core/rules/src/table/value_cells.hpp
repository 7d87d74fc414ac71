#pragma once

#include "table/table.hpp"

namespace lockhit::detail::loading {

/// Removes repeats of the header, comments and notes, so that each row left has a fault or at least one cell.
/// Sets the file's decimal marks. `columns` has one for each column up to the last title.
Result<void> keep_values(Table& table, std::span<const Column> columns);

} // namespace lockhit::detail::loading
