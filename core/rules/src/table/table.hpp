#pragma once

#include "lockhit/geometry/shape.hpp"
#include "lockhit/math/decimal.hpp"
#include "table/table_header.hpp"
#include "text/cell_text.hpp"

// Tables as spreadsheets save them. docs/tables.md lists the forms.
namespace lockhit::detail::loading {

inline constexpr std::size_t max_table_rows = 1'000'000;

/// The filled cells of a row's known columns, from left to right. There is at least one.
struct Row {
    std::size_t line = 0;
    std::vector<Cell> cells;
    /// Whether the row above is a comment with enough cells to be a row that was switched off.
    bool follows_disabled_row = false;
};

/// Whether no cell is a number or holds a `=`, as in a title or a row of units. A reader whose every row has
/// a number may pass over such rows under the header.
[[nodiscard]] bool is_caption(const Row& row);

struct Table {
    /// The file's name.
    std::string name;
    std::vector<Column> header;
    /// Without empty rows and comments. A row with a cell under no column is an error in its place.
    std::vector<Result<Row>> rows;
    DecimalMarks marks;

    [[nodiscard]] std::string_view column_of(const Cell& cell) const { return header[cell.column - 1].name; }
    /// The row's cell in a column, or null if it is empty or the table has no such column.
    [[nodiscard]] const Cell* find(const Row& row, std::string_view column) const;

    /// The error with `skills.csv:14: column "area"` in front.
    [[nodiscard]] Error at(const Cell& cell, const Error& error) const;
    [[nodiscard]] Error at(std::size_t line, std::string_view column, const Error& error) const;

    /// A cell as any one number that `parse` reads. Errors name the cell.
    template <class T>
    Result<T> number(const Cell& cell) const {
        const Result<std::string> text = plain_number(cell.text, marks);
        const Result<T> value = text ? parse<T>(*text) : text.error();
        return value ? value : at(cell, value.error());
    }
    /// A cell as a shape. Errors name the cell.
    Result<Shape> shape(const Cell& cell) const;
};

/// Splits text from `decode_text`. Errors start with `name` and the line.
Result<Table> parse_table(std::string_view text, std::string_view name, const HeaderReader& columns);

} // namespace lockhit::detail::loading
