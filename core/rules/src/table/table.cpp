#include "table/table.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "text/source_text.hpp"
#include "tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

namespace lockhit::detail::loading {
namespace {

bool starts_sheet_error(std::string_view text) {
    static constexpr std::array errors{"#REF!",   "#N/A",  "#VALUE!", "#NAME?",
                                       "#DIV/0!", "#NUM!", "#NULL!",  "#SPILL!"};
    return std::any_of(errors.begin(), errors.end(), [text](auto error) { return text.starts_with(error); });
}

/// Whether a note is likely to be the rest of the number before it: it makes its row wider than the header,
/// or is a group of thousands in a column that is meant for words.
bool is_split_number(const Row& row, const Cell& note, bool is_prose, bool is_too_wide) {
    const std::string before =
        row.cells.empty() || row.cells.back().column + 1 != note.column ? "" : row.cells.back().text;
    const std::string whole = before.substr(before.find_last_not_of("0123456789") + 1);
    const std::size_t digits = std::min(note.text.find_first_not_of("0123456789"), note.text.size());
    const bool is_thousands = whole.size() <= 3 && !whole.starts_with('0') && digits == 3 &&
                              note.text.find_first_not_of("0123456789.%") == std::string::npos;
    return !whole.empty() && digits > 0 && (is_too_wide || (is_thousands && is_prose)) &&
           row.written.find(before + ',' + note.text.substr(0, digits)) != std::string::npos;
}

void drop_notes(Row& row, std::span<const Column> columns, bool is_too_wide, std::string_view name) {
    for (Cell& cell : std::exchange(row.cells, {})) {
        const Column column = cell.column <= columns.size() ? columns[cell.column - 1] : Column::gap;
        std::string_view cause;
        if (column == Column::gap) {
            cause = "is under no column (put quotes around a cell with a separator, or name the column)";
        } else if (column >= Column::value && starts_sheet_error(cell.text)) {
            cause = "is a spreadsheet's error (fix its formula, and save the table again)";
        } else if (column >= Column::value) {
            row.cells.push_back(cell);
        } else if (is_split_number(row, cell, column == Column::prose, is_too_wide)) {
            cell = {row.cells.back().text + ',' + cell.text, cell.line, cell.column - 1};
            cause = "may be one number, or a value and a note (put quotes around the number or the note)";
        }
        if (!cause.empty() && row.fault.empty()) {
            row.fault = fmt::format("{}: column {}: {} {}", place_of(name, cell.line), cell.column,
                                    in_quotes(cell.text), cause);
        }
    }
}

} // namespace

bool starts_comment(std::string_view text) {
    return (text.starts_with('#') && !starts_sheet_error(text)) || text.starts_with("//");
}

std::string title_words(std::string title) {
    const auto is_gap = [](char c) { return std::string_view{" \t\n-.():*"}.find(c) != std::string::npos; };
    std::replace_if(title.begin(), title.end(), is_gap, '_');
    return lowered(title);
}

Column note_column(const std::string& title) {
    constexpr std::array<std::string_view, 8> notes{"note",   "notes",   "comment",     "comments",
                                                    "remark", "remarks", "description", "备注"};
    return starts_comment(title) ? Column::note
                                 : (find_word(title_words(title), notes) ? Column::prose : Column::gap);
}

Result<DecimalMarks> keep_values(std::vector<Row>& rows, std::span<const Column> columns,
                                 std::string_view name) {
    const Row header = rows[0];
    // In a first column of notes, `#12` is a note on a row that counts.
    const bool has_comments = columns[0] != Column::note && columns[0] != Column::prose;
    bool is_after_disabled_row = false;
    DecimalMarks marks;
    for (Row& row : std::exchange(rows, {})) {
        if (has_comments && !row.cells.empty() && starts_comment(row.cells[0].text)) {
            is_after_disabled_row |= row.cells.size() >= 3 && row.cells[0].column == 1;
        } else if (!row.fault.empty()) {
            return Error{row.fault};
        } else if (row.cells != header.cells) {
            row.follows_disabled_row = std::exchange(is_after_disabled_row, false);
            drop_notes(row, columns, row.width > header.width, name);
            for (const Cell& cell : row.cells) {
                marks.observe(columns[cell.column - 1] == Column::value ? cell.text : "");
            }
            if (!row.cells.empty() || !row.fault.empty()) {
                rows.push_back(std::move(row));
            }
        }
    }
    return marks;
}

} // namespace lockhit::detail::loading
