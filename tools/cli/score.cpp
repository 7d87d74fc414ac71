#include "score.hpp"

#include "console.hpp"
#include "lockhit/math/decimal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

void Score::add_tick(const World& world) {
    const auto row_of = [&](UnitId id) -> Row& {
        const std::optional<UnitView> unit = world.unit(id);
        return teams_[unit ? unit->team : fallen_[id]];
    };
    for (const Event& event : world.events()) {
        if (event.kind == EventKind::damage) {
            row_of(event.source).damage += event.amount;
        } else if (event.kind == EventKind::death) {
            const Team team = world.unit(event.target)->team;
            fallen_[event.target] = team;
            ++teams_[team].deaths;
            if (event.source != no_unit) {
                ++row_of(event.source).kills;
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

void Score::print(const World& world) const {
    constexpr std::string_view layout = "{:>4} {:>8} {:>8} {:>12} {:>10}";
    print_line(fmt::format(layout, "team", "kills", "deaths", "damage", "survivors"));
    for (const auto& [team, row] : with_survivors(world)) {
        print_line(fmt::format(layout, static_cast<int>(team), row.kills, row.deaths, row.damage.round(),
                               row.survivors));
    }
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
