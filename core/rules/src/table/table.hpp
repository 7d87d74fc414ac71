#pragma once

#include "text/cell_text.hpp"

#include <cstdint>
#include <span>

// Tables as spreadsheets save them. docs/tables.md lists the forms.
namespace lockhit::detail::loading {

inline constexpr std::size_t max_table_rows = 1'000'000;
inline constexpr std::size_t max_table_columns = 16'384;
inline constexpr std::size_t max_header_line = 100;

/// A cell that is not empty. Its text is trimmed and in ASCII forms. Lines and columns count from 1.
struct Cell {
    std::string text;
    std::size_t line = 0;
    std::size_t column = 0;

    bool operator==(const Cell& other) const { return column == other.column && text == other.text; }
};

struct Row {
    std::size_t line = 0;
    std::vector<Cell> cells{};
    /// Why it cannot be read, with the place in front. Empty if it can.
    std::string fault{};
    /// How many cells it has with the empty ones, and its text in the file.
    std::size_t width = 0;
    std::string written{};
    /// Whether the row above is a comment with enough cells to be a row that was switched off.
    bool follows_disabled_row = false;
};

/// What a column holds. `prose` is a note whose title promises words. Commas in a `list` are no decimal
/// marks.
enum class Column : std::uint8_t { gap, note, prose, value, list };

/// A title in lower case, with underscores for its spaces and signs.
[[nodiscard]] std::string title_words(std::string title);
/// `note` or `prose` if a column of this title is for people alone, and otherwise `gap`.
[[nodiscard]] Column note_column(const std::string& title);
[[nodiscard]] bool starts_comment(std::string_view text);

/// The rows of text from `decode_text`, from the header on. That is the first row with the highest
/// `likeness`, which is 0 for a row that cannot be it. If there is none, the error says that it names
/// `wanted`.
Result<std::vector<Row>> split_csv(std::string_view text, std::string_view name,
                                   std::size_t (*likeness)(std::span<const Cell>), std::string_view wanted);

/// Removes the header, its repeats, comments and notes, so that each row left has a fault or at least one
/// cell.
Result<DecimalMarks> keep_values(std::vector<Row>& rows, std::span<const Column> columns,
                                 std::string_view name);

} // namespace lockhit::detail::loading
