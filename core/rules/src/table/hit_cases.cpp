#include "rules/hit_cases.hpp"

#include "base/characters.hpp"
#include "geometry/figure_keys.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/decimal.hpp"
#include "table/table.hpp"
#include "text/nearest_word.hpp"
#include "text/source_text.hpp"
#include "tree.hpp"

#include <fmt/format.h>

#include <map>

namespace lockhit::detail {
namespace {

using namespace loading;

/// The first three are required, and the next two go together.
constexpr std::array<std::string_view, 10> case_columns{"shape", "target_x", "target_y", "aim_x", "aim_y",
                                                        "x",     "y",        "heading",  "body",  "expect"};

/// The number of the first column with this title, or 0.
std::size_t column_named(std::string_view name, std::span<const Cell> header) {
    const auto title = std::find_if(header.begin(), header.end(), [&name](const Cell& cell) {
        return find_word(title_words(cell.text), {&name, 1});
    });
    return title == header.end() ? 0 : title->column;
}

/// A whole header beats a commented one, and both beat any row that merely has some known names.
std::size_t case_header_likeness(std::span<const Cell> row) {
    const auto has = [row](std::string_view name) { return column_named(name, row) != 0; };
    const bool is_whole = std::all_of(case_columns.begin(), case_columns.begin() + 3, has);
    return static_cast<std::size_t>(is_whole ? 12 - starts_comment(row[0].text)
                                             : std::count_if(case_columns.begin(), case_columns.end(), has));
}

/// An unknown column is a note, unless it is a typo, a guess, or like `body_radius` a longer name for one
/// that the header lacks.
Result<std::vector<Column>> read_case_header(std::span<const Cell> header) {
    constexpr std::array<std::string_view, 9> guesses{
        "radius", "r", "body_radius", "target_radius", "size", "angle", "facing", "direction", "rotation"};
    std::vector<Column> columns(header.back().column, Column::note);
    for (const Cell& title : header) {
        const std::string words = title_words(title.text);
        const std::optional<std::size_t> known = find_word(words, case_columns);
        std::optional<std::string_view> meant = nearest_word(words, case_columns);
        for (const std::string_view name : case_columns) {
            const bool is_inside = ('_' + words + '_').find(fmt::format("_{}_", name)) != std::string::npos;
            meant = !meant && is_inside && column_named(name, header) == 0 ? name : meant;
        }
        if (known && column_named(case_columns[*known], header) != title.column) {
            return Error{fmt::format("column {}: {} is given twice", title.column, in_quotes(title.text))};
        }
        if (!known && note_column(title.text) == Column::gap && (meant || find_word(words, guesses))) {
            return Error{fmt::format(
                "column {}: unknown column {} {}; to keep it as a note, start its name with #", title.column,
                in_quotes(title.text), suggestion(meant.value_or(words), case_columns, "columns"))};
        }
        columns[title.column - 1] = known ? Column::value : std::max(note_column(title.text), Column::note);
    }
    if (case_header_likeness(header) <= case_columns.size()) {
        return Error{"the header lacks one of the columns shape, target_x and target_y"};
    }
    return columns;
}

/// A row's text under each of `case_columns`.
using CaseCells = std::map<std::string_view, std::string_view>;

/// A row with a number, a `=` or a figure's name is a case, however badly it is written.
bool is_case_caption(const CaseCells& cells) {
    return std::none_of(cells.begin(), cells.end(), [](const auto& cell) {
        const auto [column, text] = cell;
        return text.find('=') != text.npos || (column == "shape" && find_word(text, figure_names)) ||
               (text.find_first_of("0123456789") != text.npos &&
                text.find_first_not_of("0123456789+-.,% ") == text.npos);
    });
}

/// Throws the first `Error` of the row.
HitCase read_case(CaseCells& cells, std::size_t line, DecimalMarks marks) {
    const auto demand = [](std::string_view column, const auto& outcome) {
        return outcome ? outcome : throw outcome.error().at("column " + in_quotes(column));
    };
    const auto plain = [&](std::string_view column) {
        return *demand(column,
                       plain_numbers(cells[column].empty() ? "0" : cells[column], marks, column == "shape"));
    };
    const auto point = [&](std::string_view x, std::string_view y) {
        const Vec2 place{*demand(x, parse<Fixed>(plain(x))), *demand(y, parse<Fixed>(plain(y)))};
        static_cast<void>(demand(abs(place.x) > world_limit ? x : y, check(Body{place})));
        return place;
    };
    const bool is_aimed = cells.contains("aim_x") || cells.contains("aim_y");
    for (const std::string_view column : std::span{case_columns}.first(is_aimed ? 5 : 3)) {
        if (!cells.contains(column)) {
            throw Error{"column " + in_quotes(column) +
                        ": it is empty (fill it in, or start a comment with #)"};
        }
    }
    HitCase one{line, *demand("shape", parse_shape(plain("shape")))};
    const Vec2 anchor = point("x", "y");
    const Angle heading = *demand("heading", parse<Angle>(plain("heading")));
    one.pose =
        is_aimed ? Pose::aimed(anchor, point("aim_x", "aim_y"), heading) : Pose::facing(anchor, heading);
    one.body = {point("target_x", "target_y"), *demand("body", parse<Fixed>(plain("body")))};
    static_cast<void>(demand("body", check(one.body)));
    const std::string verdict = lowered(cells["expect"]);
    one.expect_hit = verdict == "hit" || verdict == "miss" ? verdict == "hit" : flag_in(verdict);
    if (!verdict.empty() && !one.expect_hit) {
        throw Error{"column \"expect\": " + in_quotes(verdict) + " is not a verdict (write hit or miss)"};
    }
    return one;
}

} // namespace

HitCases read_hit_cases(std::istream& stream, std::string_view name, std::string_view encoding) {
    const Result<std::string> bytes = read_source(stream, name);
    const Result<std::string> text =
        bytes ? decode_text(*bytes, name, encoding_of(name, true, encoding)) : bytes.error();
    Result<std::vector<Row>> rows =
        text ? split_csv(*text, name, case_header_likeness, "shape, target_x and target_y") : text.error();
    if (!rows) {
        return {.errors = {rows.error()}};
    }
    const Row header = rows->front();
    const Result<std::vector<Column>> columns = read_case_header(header.cells);
    const Result<DecimalMarks> marks =
        columns ? keep_values(*rows, *columns, name) : columns.error().at(place_of(name, header.line));
    if (!marks) {
        return {.errors = {marks.error()}};
    }
    std::map<std::size_t, std::string_view> names;
    for (const std::string_view column : case_columns) {
        names[column_named(column, header.cells)] = column;
    }
    HitCases read;
    for (const Row& row : *rows) {
        CaseCells cells;
        for (const Cell& cell : row.cells) {
            cells[names[cell.column]] = cell.text;
        }
        try {
            if (!row.fault.empty()) {
                read.errors.push_back({row.fault});
            } else if (!read.cases.empty() || !read.errors.empty() || !is_case_caption(cells)) {
                read.cases.push_back(read_case(cells, row.line, *marks));
            }
        } catch (const Error& error) {
            read.errors.push_back(error.at(place_of(name, row.line)));
        }
    }
    if (read.cases.empty() && read.errors.empty()) {
        read.errors.push_back(Error{"it has no cases (add a row under the header)"}.at(printable(name)));
    }
    return read.errors.empty() ? read : HitCases{.errors = read.errors};
}

} // namespace lockhit::detail
