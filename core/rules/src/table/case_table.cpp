#include "table/case_table.hpp"

#include "base/words.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/body.hpp"
#include "table/layout.hpp"
#include "table/value_cells.hpp"
#include "text/doubtful_numbers.hpp"
#include "text/nearest_word.hpp"
#include "text/quantity.hpp"
#include "text/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace lockhit::detail::loading {
namespace {

/// The number of the first column with each known title.
std::map<std::string_view, std::size_t> known_columns(std::span<const Cell> titles,
                                                      const CaseColumns& wanted) {
    std::map<std::string_view, std::size_t> columns;
    for (const Cell& title : titles) {
        if (const std::optional<std::size_t> known = find_word(title_words(title.text), wanted.names)) {
            columns.emplace(wanted.names[*known], title.column);
        }
    }
    return columns;
}

std::size_t required_among(const std::map<std::string_view, std::size_t>& columns,
                           const CaseColumns& wanted) {
    const std::span required = wanted.names.first(wanted.required);
    return static_cast<std::size_t>(
        std::count_if(required.begin(), required.end(),
                      [&columns](std::string_view name) { return columns.contains(name); }));
}

/// A whole header beats a commented one, and both beat any row that merely has some known names.
std::size_t case_header_likeness(std::span<const Cell> row, const CaseColumns& wanted) {
    const std::map<std::string_view, std::size_t> columns = known_columns(row, wanted);
    const std::size_t required = required_among(columns, wanted);
    if (required == wanted.required) {
        return wanted.names.size() + (starts_comment(row[0].text) ? 1 : 2);
    }
    return required > 0 && columns.size() > 1 ? columns.size() : 0;
}

/// An unknown column is a note, unless it is a typo, a guess, or like `body_radius` a longer name for one
/// that the header lacks.
Result<std::vector<Column>> read_case_header(const Table& table, std::span<const Cell> titles,
                                             const CaseColumns& wanted) {
    const std::map<std::string_view, std::size_t> numbers = known_columns(titles, wanted);
    std::vector<Column> columns(titles.back().column, Column::note);
    for (const Cell& title : titles) {
        const std::string words = title_words(title.text);
        const std::optional<std::size_t> known = find_word(words, wanted.names);
        std::optional<std::string_view> meant = nearest_word(words, wanted.names);
        for (const std::string_view name : wanted.names) {
            const bool is_inside = ('_' + words + '_').find(fmt::format("_{}_", name)) != std::string::npos;
            meant = !meant && is_inside && !numbers.contains(name) ? name : meant;
        }
        const std::string place = table.file.cell_place(title.line, title.column);
        if (known && numbers.at(wanted.names[*known]) != title.column) {
            return Error{in_quotes(title.text) + " is given twice"}.at(place);
        }
        if (!known && note_column(title.text) == Column::gap && (meant || find_word(words, wanted.guesses))) {
            return Error{fmt::format("{}: unknown column {} {}; to keep it as a note, start its name with #",
                                     place, in_quotes(title.text),
                                     suggestion(meant.value_or(words), wanted.names, "columns"))};
        }
        columns[title.column - 1] = known ? Column::value : std::max(note_column(title.text), Column::note);
    }
    if (required_among(numbers, wanted) < wanted.required) {
        return Error{fmt::format("{}: the header lacks one of the columns {}{}",
                                 table.file.row_place(table.header.line),
                                 listed(wanted.names.first(wanted.required)), sheet_advice(table))};
    }
    return columns;
}

/// A cell with one of these makes its row a case, however badly it is written.
bool is_case_value(std::string_view text, const CaseColumns& wanted) {
    return text.find('=') != std::string_view::npos || find_word(text, wanted.value_words) ||
           starts_number(text.substr(text.starts_with('(') || text.starts_with(',') ? 1 : 0));
}

/// Gives how many cases it has.
std::size_t read_cases(Table& table, const CaseColumns& wanted,
                       const std::function<void(const CaseRow&)>& read, std::vector<Error>& errors) {
    const std::vector<Cell> titles = titles_of(table, [&wanted](const std::string& title) {
        return find_word(title_words(title), wanted.names).has_value();
    });
    const Result<std::vector<Column>> columns = read_case_header(table, titles, wanted);
    if (const Result<void> kept = columns ? keep_values(table, *columns) : columns.error(); !kept) {
        errors.push_back(kept.error());
        return 0;
    }
    const std::map<std::string_view, std::size_t> numbers = known_columns(titles, wanted);
    const std::span required = wanted.names.first(wanted.required);
    for (const Row& row : table.above) {
        const CaseRow upper{table.file, row, numbers};
        if (std::all_of(required.begin(), required.end(),
                        [&](std::string_view name) { return is_case_value(upper.text(name), wanted); }) &&
            !numbers_columns(row)) {
            errors.push_back(
                {upper.place() + ": this case is above the header (move it below, or start the row with #)"});
        }
    }
    std::size_t cases = 0;
    for (const Row& row : table.rows) {
        const auto is_value = [&wanted](const Cell& cell) { return is_case_value(cell.text, wanted); };
        if (cases == 0 && row.fault.empty() && std::none_of(row.cells.begin(), row.cells.end(), is_value)) {
            continue;
        }
        ++cases;
        try {
            if (!row.fault.empty()) {
                throw Error{row.fault};
            }
            const CaseRow one{table.file, row, numbers};
            for (const std::string_view name : required) {
                one.demand_filled(name);
            }
            read(one);
        } catch (const Error& error) {
            errors.push_back(error);
        }
    }
    return cases;
}

} // namespace

std::string_view CaseRow::text(std::string_view column) const {
    const Cell* const cell = columns_.contains(column) ? row_.cell_at(columns_.at(column)) : nullptr;
    return cell != nullptr ? std::string_view{cell->text} : "";
}

std::string CaseRow::plain_text(std::string_view column, bool is_shape) const {
    const std::string_view written = text(column);
    if (written.empty() || row_.cell_at(columns_.at(column))->is_number) {
        return written.empty() ? "0" : std::string{written};
    }
    static_cast<void>(demand(column, check_spaced_numbers(written, false)));
    return *demand(column, plain_numbers(written, *file_.marks, is_shape));
}

Vec2 CaseRow::point(std::string_view x, std::string_view y) const {
    const Vec2 place{number<Fixed>(x), number<Fixed>(y)};
    static_cast<void>(demand(abs(place.x) > world_limit ? x : y, check(Body{place})));
    return place;
}

void CaseRow::demand_filled(std::string_view column) const {
    if (text(column).empty()) {
        throw error_at(column, {"it is empty (fill it in, or start a comment with #)"});
    }
}

Error CaseRow::error_at(std::string_view column, const Error& cause) const {
    const bool has_cell = !file_.sheet.empty() && columns_.contains(column);
    return cause.at("column " + in_quotes(column))
        .at(has_cell ? file_.cell_place(row_.line, columns_.at(column)) : place());
}

std::vector<Error> read_case_table(std::istream& stream, std::string_view name, std::string_view encoding,
                                   const CaseColumns& columns,
                                   const std::function<void(const CaseRow&)>& read) {
    const Likeness likeness = [&columns](std::span<const Cell> row) {
        return case_header_likeness(row, columns);
    };
    const Result<std::string> bytes = read_source(stream, name);
    Result<std::vector<Table>> tables =
        bytes ? read_tables(*bytes, name, encoding_of(name, true, encoding), likeness,
                            listed(columns.names.first(columns.required)))
              : bytes.error();
    if (!tables) {
        return {tables.error()};
    }
    std::vector<Error> errors;
    std::size_t cases = 0;
    for (Table& table : *tables) {
        cases += read_cases(table, columns, read, errors);
    }
    if (cases == 0 && errors.empty()) {
        errors.push_back(Error{"it has no cases (add a row under the header)"}.at(printable(name)));
    }
    return errors;
}

} // namespace lockhit::detail::loading
