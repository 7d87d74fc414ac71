#include "output/score.hpp"

#include "combat/world/access.hpp"
#include "lockhit/math/decimal.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace lockhit::cli {

void Score::add_tick(const World& world) {
    for (const std::span<const Event> events :
         {world.events(), detail::WorldAccess::unlisted_events(world)}) {
        for (const Event& event : events) {
            if (event.kind == EventKind::damage || event.kind == EventKind::death) {
                add_damage_or_death(world, event);
            }
            if (event.kind == EventKind::death || event.kind == EventKind::spawn) {
                add_unit(world, event.target);
            } else if (event.kind == EventKind::limit_reached && event.limit() == Limit::events) {
                events_dropped_ += static_cast<std::uint64_t>(event.amount.round());
            }
        }
    }
    // Events tell of every unit that comes or goes from here on. A corpse stays for its last tick.
    if (next_tick_ != world.tick()) {
        for (const UnitId id : world.units()) {
            add_unit(world, id);
        }
    }
    next_tick_ = world.tick() + 1;
}

void Score::add_unit(const World& world, UnitId id) {
    if (const std::optional<UnitView> unit = world.unit(id)) {
        teams_.try_emplace(unit->team);
        if (!unit->alive) {
            teams_of_dead_[id] = unit->team;
        }
    }
}

void Score::add_damage_or_death(const World& world, const Event& event) {
    const std::optional<Team> attacker = team_of(world, event.source);
    const std::optional<Team> victim = team_of(world, event.target);
    if (victim && event.kind == EventKind::death) {
        ++teams_[*victim].deaths;
    }
    if (!attacker || attacker == victim) {
        return;
    }
    if (event.kind == EventKind::death) {
        ++teams_[*attacker].kills;
    } else {
        teams_[*attacker].damage += event.amount;
    }
}

std::optional<Team> Score::team_of(const World& world, UnitId id) const {
    if (const std::optional<UnitView> unit = world.unit(id)) {
        return unit->team;
    }
    const auto gone = teams_of_dead_.find(id);
    return gone != teams_of_dead_.end() ? std::optional{gone->second} : std::nullopt;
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
