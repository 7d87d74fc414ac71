#include "table/value_cells.hpp"

#include "lockhit/base/text.hpp"
#include "table/luban.hpp"
#include "text/quantity.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace lockhit::detail::loading {
namespace {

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

class ValueFilter {
public:
    ValueFilter(const Table& table, std::span<const Column> columns) : table_{table}, columns_{columns} {
        for (const Column column : columns) {
            values_before_.push_back(values_before_.back() + (column >= Column::value ? 1 : 0));
            titled_before_.push_back(column == Column::gap ? titled_before_.back() : column);
        }
    }

    [[nodiscard]] Column column_of(const Cell& cell) const {
        return cell.column <= columns_.size() ? columns_[cell.column - 1] : Column::gap;
    }

    /// In a column of notes, `#12` is a note on a row that counts.
    [[nodiscard]] bool is_comment(const Row& row) const {
        const auto first = std::find_if_not(row.cells.begin(), row.cells.end(),
                                            [this](const Cell& cell) { return is_note(cell); });
        const auto is_rule = [](const Cell& cell) {
            return cell.text.find_first_not_of('#') == std::string::npos;
        };
        const auto is_marked_name = [this](const Cell& cell) {
            return column_of(cell) == Column::name && starts_comment(cell.text);
        };
        return !row.cells.empty() && ((first != row.cells.end() && starts_comment(first->text)) ||
                                      (is_note(row.cells[0]) && has_luban_mark(row.cells, "##")) ||
                                      std::any_of(row.cells.begin(), row.cells.end(), is_marked_name) ||
                                      (row.fault.empty() && row.cells[0].column == 1 &&
                                       std::all_of(row.cells.begin(), row.cells.end(), is_rule)));
    }

    /// Whether a comment has a name and values, and so was an entry.
    [[nodiscard]] bool was_entry(const Row& row) const {
        const auto name = std::find_if(row.cells.begin(), row.cells.end(),
                                       [this](const Cell& cell) { return column_of(cell) == Column::name; });
        return name != row.cells.end() && row.cells.size() >= (name->text.starts_with("# ") ? 3U : 2U) &&
               name->text.find_first_not_of("#/") != std::string::npos;
    }

    /// A title that is merged across the table.
    [[nodiscard]] bool is_banner(const Row& row) const {
        return row.cells.size() == 1 && spans_values(row.cells[0]) && !row.cells[0].is_number;
    }

    void drop_notes(Row& row) const {
        for (Cell& cell : std::exchange(row.cells, {})) {
            const Column column = column_of(cell);
            std::string_view cause;
            if (column == Column::gap) {
                cause = is_untitled_note(cell) ? ""
                                               : "is under no column (put quotes around a cell with a "
                                                 "separator, or name the column)";
            } else if (column >= Column::value && cell.fault != nullptr) {
                cause = cell.fault;
            } else if (spans_values(cell)) {
                cause = "is merged across several columns (unmerge it, and give each column its own value)";
            } else if (column >= Column::value) {
                row.cells.push_back(cell);
            } else if (cell.column == 1 && (table_.is_luban ? starts_comment(cell.text)
                                                            : cell.text == "#" || cell.text == "//")) {
                cause = "may be a note or may disable its row (to disable it, write ##)";
            } else if (is_split_number(row, cell, column == Column::prose, row.width > table_.header.width)) {
                cell = {row.cells.back().text + ',' + cell.text, cell.line, cell.column - 1};
                cause = "may be one number, or a value and a note (put quotes around the number or the note)";
            }
            if (!cause.empty() && row.fault.empty()) {
                row.fault = fmt::format("{}: {} {}", table_.file.cell_place(cell.line, cell.column),
                                        in_quotes(cell.text), cause);
            }
        }
    }

private:
    [[nodiscard]] bool is_note(const Cell& cell) const {
        return column_of(cell) == Column::note || column_of(cell) == Column::prose;
    }

    [[nodiscard]] bool spans_values(const Cell& cell) const {
        const auto values_to = [this](std::size_t column) {
            return values_before_[std::min(column, columns_.size())];
        };
        return values_to(cell.column - 1 + cell.width) - values_to(cell.column - 1) > 1;
    }

    /// Luban takes a column with no title for notes, unless it goes on with the list on its left.
    [[nodiscard]] bool is_untitled_note(const Cell& cell) const {
        return table_.is_luban && titled_before_[std::min(cell.column, columns_.size())] != Column::list &&
               !starts_number(cell.text) && cell.text.find('=') == std::string::npos;
    }

    const Table& table_;
    std::span<const Column> columns_;
    /// Of the first N columns: how many hold values, and the last that has a title.
    std::vector<std::size_t> values_before_{0};
    std::vector<Column> titled_before_{Column::gap};
};

} // namespace

Result<void> keep_values(Table& table, std::span<const Column> columns) {
    const ValueFilter filter{table, columns};
    for (const Cell& title : table.header.cells) {
        if (title.fault != nullptr && filter.column_of(title) >= Column::value) {
            return Error{in_quotes(title.text) + ' ' + title.fault}.at(
                table.file.cell_place(title.line, title.column));
        }
    }
    std::erase_if(table.above,
                  [&filter](const Row& row) { return !row.fault.empty() || filter.is_comment(row); });
    bool is_after_disabled_row = false;
    DecimalMarks& marks = table.file.marks.emplace();
    marks.semicolons = table.header.written.find(';') < table.header.written.find(',');
    for (Row& row : std::exchange(table.rows, {})) {
        if (filter.is_comment(row)) {
            is_after_disabled_row |= filter.was_entry(row);
        } else if (!row.fault.empty()) {
            return Error{row.fault};
        } else if (row.cells != table.header.cells && !filter.is_banner(row)) {
            filter.drop_notes(row);
            for (const Cell& cell : row.cells) {
                marks.observe(filter.column_of(cell) == Column::value && !cell.is_number ? cell.text : "");
            }
            // Cells that are merged down from above do not make a row by themselves.
            const auto is_own = [&row](const Cell& cell) { return cell.line >= row.line; };
            if (std::any_of(row.cells.begin(), row.cells.end(), is_own) || !row.fault.empty()) {
                row.follows_disabled_row = std::exchange(is_after_disabled_row, false);
                table.rows.push_back(std::move(row));
            }
        }
    }
    return {};
}

} // namespace lockhit::detail::loading
