#include "desync_entry.hpp"

#include "lockhit/math/drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <charconv>
#include <set>

namespace lockhit::viewer {
namespace {

/// The N of a path such as `unit[N].health`.
std::optional<std::uint32_t> unit_index_in(std::string_view path) {
    constexpr std::string_view start = "unit[";
    std::uint32_t index = 0;
    const bool is_units =
        path.starts_with(start) &&
        std::from_chars(path.data() + start.size(), path.data() + path.size(), index).ec == std::errc{};
    return is_units ? std::optional{index} : std::nullopt;
}

} // namespace

nlohmann::json desync_entry(const DesyncFinding& finding, World& spare, Roster& roster) {
    using Json = nlohmann::json;
    const DesyncReport& report = *finding.desync;
    std::map<std::uint32_t, UnitView> recorded;
    if (report.actual && report.actual->restore_into(spare)) {
        for (const UnitId id : spare.units()) {
            recorded[id.index] = *spare.unit(id);
        }
    }
    Json fields = Json::array();
    Json units = Json::array();
    std::set<std::uint32_t> shown;
    for (const FieldDifference& field : report.fields) {
        const auto unit = recorded.find(unit_index_in(field.path).value_or(no_unit.index));
        const Json number = unit == recorded.end() ? Json() : Json(roster.number_of(unit->second.id));
        fields.push_back({field.path, field.expected, field.actual, number});
        if (unit != recorded.end() && shown.insert(unit->first).second) {
            const Body body = unit->second.body;
            units.push_back({{"unit", number},
                             {"x", to_double(body.position.x)},
                             {"y", to_double(body.position.y)},
                             {"radius", to_double(body.radius)},
                             {"note", field.path.substr(field.path.find('.') + 1) + ' ' + field.actual}});
        }
    }
    std::vector<std::string> lines = report.explanation;
    lines.insert(lines.end(), finding.notes.begin(), finding.notes.end());
    return {{"tick", count(report.actual && !report.fields.empty() ? report.actual->tick() : report.tick)},
            {"title", report.headline},
            {"who", report.seat ? fmt::format("seat {}", static_cast<int>(*report.seat)) : "recorded"},
            {"explanation", fmt::format("{}", fmt::join(lines, "\n"))},
            {"fields", fields},
            {"units", units}};
}

} // namespace lockhit::viewer
