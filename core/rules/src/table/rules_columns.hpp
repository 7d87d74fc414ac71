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

/// The titles that a column of names can have, for a message.
[[nodiscard]] std::string name_titles();

[[nodiscard]] bool is_name_title(const Cell& title);

/// Whether a title is a key of any kind of entry, or was likely meant for the column of names.
[[nodiscard]] bool is_likely_title(const Cell& title);

/// Whether a row has a column of names and a key.
[[nodiscard]] bool is_rules_header(std::span<const Cell> row);
/// It is highest for such a row, and more for each key. A header that lacks either is above 0 too.
[[nodiscard]] std::size_t rules_header_likeness(std::span<const Cell> row);

/// Reads the header of the tree's last file. A bad column is noted as an error, and then taken as what was
/// most likely meant, or else as a note. With no column of names, it notes that and gives nothing.
[[nodiscard]] std::optional<RulesHeader> read_rules_header(const Table& table, const Tree& tree,
                                                           Diagnostics& diagnostics);

} // namespace lockhit::detail::loading
