#pragma once

#include "rules/records.hpp"

#include <span>

namespace lockhit::detail {

/// The header is within this many lines of the top.
inline constexpr std::size_t max_header_line = 100;

/// What a reader expects of a table. Names are in lower_snake_case, and must outlive the table.
struct TableColumns {
    std::span<const std::string_view> known{};
    /// Those of `known` that the header must have. The first row that has them all is the header.
    std::span<const std::string_view> required{};
    /// Those of `known` that hold lists, whose commas say nothing about the file's decimal mark.
    std::span<const std::string_view> lists{};
    /// Whether an unknown column is a note, so long as it is not a near miss of a known one.
    bool others_are_notes = false;
};

/// Where the header is, and how its cells are parted.
struct HeaderPlace {
    /// The text from the header on.
    std::string_view text;
    std::size_t line = 0;
    char separator = ',';
    /// How like a header the row is, to compare two places: 0 if it has no known name.
    std::size_t likeness = 0;
};

[[nodiscard]] HeaderPlace find_header(std::string_view text, const TableColumns& columns);

/// A column: one of the known names, a note, or if it is neither a gap in the header.
struct Column {
    std::string_view name{};
    bool is_note = false;
};

/// The columns up to the last one that has a name. An unknown, repeated or missing column is an error.
Result<std::vector<Column>> read_header(const Record& header, const TableColumns& columns);

} // namespace lockhit::detail
