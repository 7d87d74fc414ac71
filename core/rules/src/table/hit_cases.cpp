#include "rules/hit_cases.hpp"

#include "base/characters.hpp"
#include "geometry/figure_keys.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/geometry/shape_text.hpp"
#include "table/case_table.hpp"

#include <array>

namespace lockhit::detail {
namespace {

constexpr std::array<std::string_view, 10> hit_columns{"shape", "target_x", "target_y", "aim_x", "aim_y",
                                                       "x",     "y",        "heading",  "body",  "expect"};
constexpr std::array<std::string_view, 9> hit_column_guesses{
    "radius", "r", "body_radius", "target_radius", "size", "angle", "facing", "direction", "rotation"};

HitCase read_hit_case(const loading::CaseRow& row) {
    const bool is_aimed = !row.text("aim_x").empty() || !row.text("aim_y").empty();
    if (is_aimed) {
        row.demand_filled("aim_x");
        row.demand_filled("aim_y");
    }
    HitCase one{.line = row.line(),
                .shape = *row.demand("shape", parse_shape(row.plain_text("shape", true))),
                .sheet = row.sheet(),
                .place = row.place()};
    const Vec2 anchor = row.point("x", "y");
    const auto heading = row.number<Angle>("heading");
    one.pose =
        is_aimed ? Pose::aimed(anchor, row.point("aim_x", "aim_y"), heading) : Pose::facing(anchor, heading);
    one.body = {row.point("target_x", "target_y"), row.number<Fixed>("body")};
    static_cast<void>(row.demand("body", check(one.body)));
    const std::string verdict = lowered(row.text("expect"));
    one.expect_hit = verdict == "hit" || verdict == "miss" ? verdict == "hit" : loading::flag_in(verdict);
    if (!verdict.empty() && !one.expect_hit) {
        throw row.error_at("expect", {in_quotes(verdict) + " is not a verdict (write hit or miss)"});
    }
    return one;
}

} // namespace

HitCases read_hit_cases(std::istream& stream, std::string_view name, std::string_view encoding) {
    HitCases read;
    read.errors = loading::read_case_table(
        stream, name, encoding, {hit_columns, 3, hit_column_guesses, figure_names},
        [&read](const loading::CaseRow& row) { read.cases.push_back(read_hit_case(row)); });
    if (!read.errors.empty()) {
        read.cases.clear();
    }
    return read;
}

} // namespace lockhit::detail
