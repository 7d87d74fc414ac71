#pragma once

#include "table/table.hpp"

// Cells that a spreadsheet has spoilt, or that have two likely meanings in any column.
namespace lockhit::detail::loading {

inline constexpr const char* sheet_error =
    "is a spreadsheet's error (fix its formula, and save the table again)";

/// `#REF!`, `#WERT!`, `#¡DIV/0!`, `#Н/Д` or `Err:502` in any language, or the `###` of a narrow column.
[[nodiscard]] bool is_sheet_error(std::string_view text);

/// A cell from its text as it was written, with its `fault` if it has one. Its text may be empty.
[[nodiscard]] Cell make_cell(std::string_view written, std::size_t line, std::size_t column);

} // namespace lockhit::detail::loading
