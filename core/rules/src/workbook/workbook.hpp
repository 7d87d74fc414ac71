#pragma once

#include "table/table.hpp"

namespace lockhit::detail::loading {

/// In all of a workbook's sheets together. Empty cells do not count.
inline constexpr std::size_t max_workbook_cells = 2'000'000;
inline constexpr std::size_t max_sheets = 1'000;

struct Sheet {
    std::string name;
    /// Those that are not empty. A cell that is merged downwards is in each of its rows, with its first line.
    std::vector<Row> rows{};
};

/// The sheets of an .xlsx file in order, hidden ones too, without those whose names start with `#`. An error
/// gives the cause alone.
Result<std::vector<Sheet>> read_workbook(std::string_view bytes);

} // namespace lockhit::detail::loading
