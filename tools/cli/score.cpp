#include "score.hpp"

#include "lockhit/math/decimal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

void Score::add_tick(const World& world) {
    Row nobodys;
    const auto row_of = [&](UnitId id) -> Row& {
        if (const std::optional<UnitView> unit = world.unit(id)) {
            return teams_[unit->team];
        }
        const auto gone = team_of_.find(id);
        return gone != team_of_.end() ? teams_[gone->second] : nobodys;
    };
    for (const Event& event : world.events()) {
        if (event.kind == EventKind::damage) {
            row_of(event.source).damage += event.amount;
        } else if (event.kind == EventKind::death) {
            ++row_of(event.target).deaths;
            ++row_of(event.source).kills;
        }
        if (event.kind == EventKind::death || event.kind == EventKind::spawn) {
            if (const std::optional<UnitView> unit = world.unit(event.target)) {
                team_of_[event.target] = unit->team;
            }
        }
    }
}

std::map<Team, Score::Row> Score::with_survivors(const World& world) const {
    std::map<Team, Row> teams = teams_;
    for (const UnitId id : world.units()) {
        const UnitView unit = *world.unit(id);
        teams[unit.team].survivors += unit.alive ? 1 : 0;
    }
    return teams;
}

std::string Score::to_text(const World& world) const {
    constexpr std::string_view layout = "{:>4} {:>8} {:>8} {:>12} {:>10}\n";
    std::string text = fmt::format(layout, "team", "kills", "deaths", "damage", "survivors");
    for (const auto& [team, row] : with_survivors(world)) {
        text += fmt::format(layout, static_cast<int>(team), row.kills, row.deaths, row.damage.round(),
                            row.survivors);
    }
    return text;
}

nlohmann::ordered_json Score::to_json(const World& world) const {
    nlohmann::ordered_json teams = nlohmann::ordered_json::array();
    for (const auto& [team, row] : with_survivors(world)) {
        teams.push_back({{"team", static_cast<int>(team)},
                         {"kills", row.kills},
                         {"deaths", row.deaths},
                         {"damage", to_string(row.damage)},
                         {"survivors", row.survivors}});
    }
    return teams;
}

} // namespace lockhit::cli
