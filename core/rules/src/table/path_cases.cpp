#include "rules/path_cases.hpp"

#include "lockhit/geometry/body.hpp"
#include "table/case_table.hpp"

#include <array>

namespace lockhit::detail {
namespace {

constexpr std::array<std::string_view, 5> path_columns{"from_x", "from_y", "to_x", "to_y", "radius"};
constexpr std::array<std::string_view, 5> path_column_guesses{"r", "body", "size", "diameter", "clearance"};

PathCase read_path_case(const loading::CaseRow& row, Fixed usual_radius) {
    const Vec2 from = row.point("from_x", "from_y");
    const Vec2 to = row.point("to_x", "to_y");
    const Fixed radius = row.text("radius").empty() ? usual_radius : row.number<Fixed>("radius");
    static_cast<void>(row.demand("radius", check(Body{{}, radius})));
    return {from, to, radius, row.line(), row.sheet(), row.place()};
}

} // namespace

PathCases read_path_cases(std::istream& stream, std::string_view name, Fixed radius,
                          std::string_view encoding) {
    std::vector<PathCase> cases;
    std::vector<Error> errors = loading::read_case_table(
        stream, name, encoding, {path_columns, 4, path_column_guesses},
        [&](const loading::CaseRow& row) { cases.push_back(read_path_case(row, radius)); });
    return errors.empty() ? PathCases{std::move(cases)} : PathCases{{}, std::move(errors)};
}

} // namespace lockhit::detail
