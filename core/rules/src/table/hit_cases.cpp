#include "rules/hit_cases.hpp"

#include "base/characters.hpp"
#include "geometry/figure_keys.hpp"
#include "lockhit/base/text.hpp"
#include "table/table.hpp"
#include "text/source_text.hpp"

#include <algorithm>
#include <array>

namespace lockhit::detail {
namespace {

constexpr std::array<std::string_view, 10> case_columns{"shape",   "target_x", "target_y", "x",    "y",
                                                        "heading", "aim_x",    "aim_y",    "body", "expect"};
constexpr std::span<const std::string_view> required_case_columns{case_columns.data(), 3};

/// Reads one row, and keeps the first thing that is wrong with it.
class CaseReader {
public:
    CaseReader(const loading::Table& table, const loading::Row& row) : table_{table}, row_{row} {}

    Result<HitCase> read() {
        for (const std::string_view column : required_case_columns) {
            if (!has(column)) {
                return table_.at(row_.line, column,
                                 {"it is empty (fill it in, or start a comment row with #)"});
            }
        }
        if (has("aim_x") != has("aim_y")) {
            return table_.at(row_.line, has("aim_x") ? "aim_y" : "aim_x",
                             {"it is empty (give both aim_x and aim_y, or neither)"});
        }
        HitCase read{row_.line, value_of(table_.shape(*table_.find(row_, "shape")))};
        const Vec2 anchor = point("x", "y");
        const auto heading = number<Angle>("heading");
        read.pose = has("aim_x") ? Pose::aimed(anchor, point("aim_x", "aim_y"), heading)
                                 : Pose::facing(anchor, heading);
        read.body = {point("target_x", "target_y"), number<Fixed>("body")};
        note("body", check(read.body));
        read.expect_hit = expectation();
        if (failure_) {
            return *failure_;
        }
        return read;
    }

private:
    [[nodiscard]] bool has(std::string_view column) const { return table_.find(row_, column) != nullptr; }

    void note(std::string_view column, const Result<void>& outcome) {
        if (!outcome && !failure_) {
            failure_ = table_.at(row_.line, column, outcome.error());
        }
    }

    template <class T>
    T value_of(Result<T> read) {
        if (!read && !failure_) {
            failure_ = read.error();
        }
        return read ? std::move(*read) : T{};
    }

    template <class T>
    T number(std::string_view column) {
        const loading::Cell* const cell = table_.find(row_, column);
        return cell != nullptr ? value_of(table_.number<T>(*cell)) : T{};
    }

    Vec2 point(std::string_view x, std::string_view y) {
        const Vec2 read{number<Fixed>(x), number<Fixed>(y)};
        note(abs(read.x) > world_limit ? x : y, check(Body{read}));
        return read;
    }

    std::optional<bool> expectation() {
        const loading::Cell* const cell = table_.find(row_, "expect");
        if (cell == nullptr) {
            return std::nullopt;
        }
        const std::string word = lowered(cell->text);
        const Result<bool> hit = word == "hit" || word == "miss" ? word == "hit" : loading::parse_flag(word);
        if (!hit) {
            note("expect",
                 Error{in_quotes(cell->text) + " is not a verdict (write hit or miss, or nothing)"});
        }
        return hit && *hit;
    }

    const loading::Table& table_;
    const loading::Row& row_;
    std::optional<Error> failure_;
};

/// A row that names a figure is a case, however badly it is written.
bool is_case_caption(const loading::Table& table, const loading::Row& row) {
    const loading::Cell* const shape = table.find(row, "shape");
    const auto& figures = detail::figure_names;
    return is_caption(row) &&
           (shape == nullptr || std::count(figures.begin(), figures.end(), lowered(shape->text)) == 0);
}

HitCases cases_in(const Result<std::string>& bytes, std::string_view name, std::string_view encoding) {
    static constexpr std::array<std::string_view, 9> guesses{
        "radius", "r", "body_radius", "target_radius", "size", "angle", "facing", "direction", "rotation"};
    const loading::TableColumns columns{.known = case_columns,
                                        .required = required_case_columns,
                                        .others_are_notes = true,
                                        .never_notes = guesses};
    const Result<std::string> text = bytes ? loading::decode_text(*bytes, name, encoding) : bytes.error();
    const Result<loading::Table> table =
        text ? loading::parse_table(*text, name, header_reader(columns)) : text.error();
    if (!table) {
        return {.errors = {table.error()}};
    }

    HitCases read;
    for (const Result<loading::Row>& row : table->rows) {
        if (row && read.cases.empty() && read.errors.empty() && is_case_caption(*table, *row)) {
            continue;
        }
        Result<HitCase> one = row ? CaseReader{*table, *row}.read() : row.error();
        if (one) {
            read.cases.push_back(std::move(*one));
        } else {
            read.errors.push_back(one.error());
        }
    }
    if (!read.errors.empty()) {
        read.cases.clear();
    } else if (read.cases.empty()) {
        read.errors.push_back(Error{"it has no cases (add a row under the header)"}.at(printable(name)));
    }
    return read;
}

} // namespace

HitCases read_hit_cases(const std::string& path, std::string_view encoding) {
    return cases_in(loading::read_source(path), path, encoding);
}

HitCases read_hit_cases(std::istream& stream, std::string_view name, std::string_view encoding) {
    return cases_in(loading::read_source(stream, name), name, encoding);
}

} // namespace lockhit::detail
