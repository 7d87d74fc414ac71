#pragma once

#include "diagnostics.hpp"
#include "part_keys.hpp"
#include "table/table.hpp"

// The header of a table of rules: what kind of entry its rows are, and which key each column gives.
namespace lockhit::detail::loading {

struct RulesColumn {
    /// The keys and stat names from the entry down. Empty for the column of names, a note or a gap.
    std::vector<std::string> path{};
    /// Whether the path leads into a list, to which each row adds an item.
    bool in_list = false;
    /// Of the value that a cell gives.
    KeyForm form{};
};

struct RulesHeader {
    /// The top-level key that the rows are entries of, and the title of their names.
    std::string_view section;
    std::string_view noun;
    std::size_t name_column = 0;
    /// Both have one for each column of the file.
    std::vector<RulesColumn> keys{};
    std::vector<Column> columns{};
};

/// 0 for a row with no column of names, and more for each key that it has.
[[nodiscard]] std::size_t rules_header_likeness(std::span<const Cell> row);

/// Reads a row whose likeness is above 0. A bad column is noted as an error of the tree's last file, and then
/// taken as what was most likely meant, or else as a note.
[[nodiscard]] RulesHeader read_rules_header(std::span<const Cell> row, const Tree& tree,
                                            Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
