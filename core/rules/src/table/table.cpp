#include "table/table.hpp"

#include "base/characters.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "text/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

/// Whether a note is likely to be the rest of the number before it: it makes its row wider than the header,
/// or is a group of thousands in a column that is meant for words.
bool is_split_number(const Cell& before, const Cell& note, const Column& column, bool is_row_too_wide) {
    const auto is_group = [](std::string_view digits) {
        return !digits.empty() && digits.size() <= 3 && digits[0] != '0';
    };
    constexpr std::string_view digits = "0123456789";
    const std::string_view whole =
        std::string_view{before.text}.substr(before.text.find_last_not_of(digits) + 1);
    const bool is_thousands = is_group(whole) &&
                              note.text.substr(0, note.text.find_first_not_of(digits)).size() == 3 &&
                              note.text.find_first_not_of("0123456789.%") == std::string::npos;
    return note.may_continue_number && (is_row_too_wide || (is_thousands && column.is_prose));
}

Result<Row> read_row(Record record, const Table& table, bool is_too_wide) {
    Row row{record[0].line, {}};
    for (Cell& cell : record) {
        static const Column gap;
        const Column& column = cell.column <= table.header.size() ? table.header[cell.column - 1] : gap;
        if (!column.name.empty() && starts_sheet_error(cell.text)) {
            return Error{fmt::format(
                "{}: column {}: {} is a spreadsheet's error (fix its formula, and save the table again)",
                place_of(table.name, cell.line), cell.column, in_quotes(cell.text))};
        }
        if (column.is_note && !row.cells.empty() && row.cells.back().column + 1 == cell.column &&
            is_split_number(row.cells.back(), cell, column, is_too_wide)) {
            return Error{fmt::format("{}: column {}: {} may be one number, or a value and a note (put quotes "
                                     "around the number, or around the note)",
                                     place_of(table.name, cell.line), cell.column - 1,
                                     in_quotes(row.cells.back().text + ',' + cell.text))};
        }
        if (!column.name.empty()) {
            row.cells.push_back(std::move(cell));
        } else if (!column.is_note) {
            return Error{
                fmt::format("{}: column {}: {} is under no column of the header (put quotes around a "
                            "cell that holds the separator, or name the column)",
                            place_of(table.name, cell.line), cell.column, in_quotes(cell.text))};
        }
    }
    return row;
}

bool is_disabled_row(std::string_view comment, char separator) {
    const Result<Record> cells = RecordReader{comment.substr(0, comment.find('\n')), separator, 1}.next();
    return cells && cells->size() >= 3;
}

Result<void> read_rows(RecordReader& reader, char separator, const Record& header, Table& table) {
    const std::size_t header_width = reader.width();
    bool is_after_disabled_row = false;
    // In a first column of notes, `#12` is a note on a row that counts.
    const bool has_comments = !table.header[0].is_note;
    while (!reader.rest().empty()) {
        if (has_comments && starts_comment(reader.rest())) {
            is_after_disabled_row = is_after_disabled_row || is_disabled_row(reader.rest(), separator);
            reader.skip_line();
            continue;
        }
        Result<Record> record = reader.next();
        if (!record) {
            return record.error();
        }
        if (record->empty() || (has_comments && starts_comment(record->front().text)) ||
            same_cells(*record, header)) {
            continue;
        }
        Result<Row> row = read_row(std::move(*record), table, reader.width() > header_width);
        if (row) {
            row->follows_disabled_row = std::exchange(is_after_disabled_row, false);
        }
        if (!row || !row->cells.empty()) {
            table.rows.push_back(std::move(row));
        }
        if (table.rows.size() > max_table_rows) {
            return Error{
                fmt::format("a table has at most {} rows (split it into several files)", max_table_rows)};
        }
    }
    return {};
}

DecimalMarks decimal_marks_of(const Table& table) {
    DecimalMarks marks;
    for (const Result<Row>& row : table.rows) {
        for (const Cell& cell : row ? std::span{row->cells} : std::span<const Cell>{}) {
            if (!table.header[cell.column - 1].is_list) {
                marks.observe(cell.text);
            }
        }
    }
    return marks;
}

Result<Table> read_table(const HeaderPlace& place, std::string_view name, const HeaderReader& columns) {
    RecordReader reader{place.text, place.separator, place.line};
    const Result<Record> titles = reader.next();
    Result<std::vector<Column>> header = titles ? columns.read(*titles) : titles.error();
    if (!header) {
        return header.error().at(place_of(name, place.line));
    }
    Table table{std::string{name}, std::move(*header), {}, {}};
    if (const Result<void> read = read_rows(reader, place.separator, *titles, table); !read) {
        return read.error().at(place_of(name, reader.line()));
    }
    table.marks = decimal_marks_of(table);
    return table;
}

} // namespace

bool is_caption(const Row& row) {
    return std::none_of(row.cells.begin(), row.cells.end(), [](const Cell& cell) {
        return cell.text.find('=') != std::string::npos ||
               (cell.text.find_first_of("0123456789") != std::string::npos &&
                cell.text.find_first_not_of("0123456789+-.,% ") == std::string::npos);
    });
}

const Cell* Table::find(const Row& row, std::string_view column) const {
    const auto found = std::find_if(row.cells.begin(), row.cells.end(),
                                    [&](const Cell& cell) { return column_of(cell) == column; });
    return found == row.cells.end() ? nullptr : &*found;
}

Error Table::at(const Cell& cell, const Error& error) const {
    return at(cell.line, column_of(cell), error);
}

Error Table::at(std::size_t line, std::string_view column, const Error& error) const {
    return error.at("column " + in_quotes(column)).at(place_of(name, line));
}

Result<Shape> Table::shape(const Cell& cell) const {
    const Result<std::string> text = plain_shape_text(cell.text, marks);
    Result<Shape> read = text ? parse_shape(*text) : text.error();
    if (!read) {
        return at(cell, read.error());
    }
    return read;
}

Result<Table> parse_table(std::string_view text, std::string_view name, const HeaderReader& columns) {
    const HeaderPlace place = find_header(text, columns);
    // A full-width comma separates cells only if it does in the header. Otherwise it is in a Chinese note.
    const std::string ascii = with_ascii_forms(text);
    const HeaderPlace ascii_place = find_header(ascii, columns);
    if (ascii_place.likeness > place.likeness) {
        return read_table(ascii_place, name, columns);
    }
    if (place.likeness > 0) {
        return read_table(place, name, columns);
    }
    const std::string cause = trimmed(text).empty()
                                  ? "it is empty"
                                  : fmt::format("its first {} lines have no header", max_header_line);
    return Error{
        fmt::format("{}: {} (start with a row that names {}, separated by commas, semicolons or tabs)",
                    printable(name), cause, columns.wanted)};
}

} // namespace lockhit::detail::loading
