#pragma once

#include "table/records.hpp"

#include <functional>
#include <span>

namespace lockhit::detail::loading {

/// The header is within this many lines of the top.
inline constexpr std::size_t max_header_line = 100;

/// What a reader expects of a table. Names are in lower_snake_case.
struct TableColumns {
    std::span<const std::string_view> known{};
    /// Those of `known` that the header must have. The first row that has them all is the header.
    std::span<const std::string_view> required{};
    /// Those of `known` that hold lists, whose commas say nothing about the file's decimal mark.
    std::span<const std::string_view> lists{};
    /// Whether an unknown column is a note, so long as it is not a near miss of a known one.
    bool others_are_notes = false;
    /// Names that are likelier to be a wrong guess at a known one than a note.
    std::span<const std::string_view> never_notes{};
};

/// Where the header is, and how its cells are separated.
struct HeaderPlace {
    /// The text from the header on.
    std::string_view text;
    std::size_t line = 0;
    char separator = ',';
    /// How like a header the row is, to compare two places: 0 if it has no known name.
    std::size_t likeness = 0;
};

/// A column with a name, a note, or if it is neither a gap in the header.
struct Column {
    std::string name{};
    bool is_note = false;
    /// Whether it holds lists, whose commas say nothing about the file's decimal mark.
    bool is_list = false;
    /// Whether it is a note whose title, such as `remark`, promises words.
    bool is_prose = false;
};

/// How one kind of table knows its header.
struct HeaderReader {
    /// The first row for which this is highest is the header. It is 0 for one that cannot be.
    std::function<std::size_t(const Record&)> likeness;
    /// The columns up to the last one that has a name.
    std::function<Result<std::vector<Column>>(const Record&)> read;
    /// What a header names, for the error when there is none.
    std::string wanted;
};

/// For a fixed list of columns, which must outlive it. An unknown, repeated or missing column is an error.
[[nodiscard]] HeaderReader header_reader(const TableColumns& columns);

[[nodiscard]] HeaderPlace find_header(std::string_view text, const HeaderReader& reader);

/// Whether a column of this title is for people alone.
[[nodiscard]] bool is_note_title(std::string_view title);
[[nodiscard]] Column note_column(std::string_view title);

} // namespace lockhit::detail::loading
