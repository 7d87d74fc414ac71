#pragma once

#include "table/table.hpp"

// From a file's bytes to its tables, each with its header found.
namespace lockhit::detail::loading {

/// Given the rows of a sheet that has no header, the first that shows it to be a table all the same, or null.
using StrayRowFinder = const Row* (*)(std::span<const Row>);

/// The one table of a text file, or one for each sheet of a workbook that has a header. If there is none, the
/// error says that a header names `wanted`. `encoding` is as for `decode_text`.
Result<std::vector<Table>> read_tables(std::string_view bytes, std::string_view name,
                                       std::string_view encoding, const Likeness& likeness,
                                       std::string_view wanted, StrayRowFinder find_stray = nullptr);

/// One title for each column. Stacked titles are joined with dots, from the highest one with which `is_known`
/// takes them, so that a caption over a group of columns is left out.
[[nodiscard]] std::vector<Cell> titles_of(const Table& table,
                                          const std::function<bool(const std::string&)>& is_known);

/// Whether a row only counts its columns, from 0 or from 1.
[[nodiscard]] bool numbers_columns(const Row& row);

/// For the end of an error in a header: how to have a sheet passed over. It is empty for a text file.
[[nodiscard]] std::string_view sheet_advice(const Table& table);

} // namespace lockhit::detail::loading
