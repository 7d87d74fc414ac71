#pragma once

#include "tree.hpp"

#include <functional>
#include <map>

// Tables as spreadsheets save them, in text or in a workbook. docs/tables.md lists the forms.
namespace lockhit::detail::loading {

inline constexpr std::size_t max_table_rows = 1'000'000;
inline constexpr std::size_t max_table_columns = 16'384;
inline constexpr std::size_t max_header_line = 100;

/// A cell that is not empty. Its text is trimmed and in ASCII forms. Lines and columns count from 1.
struct Cell {
    std::string text;
    std::size_t line = 0;
    std::size_t column = 0;
    /// How many columns it is merged across.
    std::size_t width = 1;
    /// Why it cannot be a value, to follow its text in a message. It may still be a note.
    const char* fault = nullptr;
    /// A workbook's number, whose point is a decimal point in any locale.
    bool is_number = false;

    bool operator==(const Cell& other) const { return column == other.column && text == other.text; }
};

struct Row {
    std::size_t line = 0;
    std::vector<Cell> cells{};
    /// Why it cannot be read, with the place in front. Empty if it can.
    std::string fault{};
    /// In text, how many cells it has with the empty ones, and how it was written.
    std::size_t width = 0;
    std::string written{};
    /// Whether the entry above it was commented out.
    bool follows_disabled_row = false;

    /// Null if that cell is empty.
    [[nodiscard]] const Cell* cell_at(std::size_t column) const;
};

/// A text file's table, or one sheet's.
struct Table {
    TreeFile file;
    std::vector<Row> above{};
    Row header{};
    /// By column, the titles of a merged header from the top down, where there are several.
    std::map<std::size_t, std::vector<Cell>> stacked_titles{};
    bool is_luban = false;
    std::vector<Row> rows{};
};

/// How like a header a row is. It is 0 for a row that cannot be one, and under 1000.
using Likeness = std::function<std::size_t(std::span<const Cell>)>;

/// What a column holds. `prose` is a note whose title promises words. Commas are decimal marks only in
/// `value`.
enum class Column : std::uint8_t { gap, note, prose, value, list, name };

/// A title in lower case, with underscores for its spaces and signs.
[[nodiscard]] std::string title_words(std::string title);
/// `note` or `prose` if a column of this title is for people alone, and otherwise `gap`.
[[nodiscard]] Column note_column(const std::string& title);
[[nodiscard]] bool starts_comment(std::string_view text);

/// The place of the first row with the highest likeness among the first 100, and that likeness.
[[nodiscard]] std::pair<std::size_t, std::size_t> find_header(std::span<const Row> rows,
                                                              const Likeness& likeness);

/// The rows of text from `decode_text` that are not empty, split at the separator that gives the best header.
/// There are none if no separator gives one.
[[nodiscard]] std::vector<Row> split_csv(std::string_view text, const TreeFile& file,
                                         const Likeness& likeness);

} // namespace lockhit::detail::loading
