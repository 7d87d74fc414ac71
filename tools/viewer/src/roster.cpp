#include "roster.hpp"

#include "combat/ruleset/rules.hpp"
#include "lockhit/base/text.hpp"
#include "lockhit/math/drawing.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace lockhit::viewer {

std::uint32_t Roster::number_of(UnitId id) {
    const auto [known, is_new] = numbers_.try_emplace(id, static_cast<std::uint32_t>(entries_.size()));
    if (is_new) {
        entries_.push_back({id, printable(names_(id))});
    }
    return known->second;
}

std::uint32_t Roster::note(const World& world, const UnitView& unit, Tick tick) {
    std::uint32_t number = number_of(unit.id);
    // After a repair, an id may come back as another kind of unit.
    if (entries_[number].type != unit.type && entries_[number].type != UnitTypeId::none) {
        numbers_.erase(unit.id);
        number = number_of(unit.id);
    }
    Entry& entry = entries_[number];
    if (entry.type == UnitTypeId::none) {
        entry = {unit.id, printable(names_(unit.id)), unit.type, world.has_tag(unit.id, "hero"), tick};
    }
    entry.last = tick;
    entry.team = unit.team;
    entry.seat = unit.seat;
    entry.body = unit.body;

    if (const auto place = std::lower_bound(teams_.begin(), teams_.end(), unit.team);
        place == teams_.end() || *place != unit.team) {
        teams_.insert(place, unit.team);
    }
    const auto [at, radius] = unit.body;
    const auto [low, high] = extent_.value_or(Bounds{at, at});
    extent_ = Bounds{{std::min(low.x, at.x - radius), std::min(low.y, at.y - radius)},
                     {std::max(high.x, at.x + radius), std::max(high.y, at.y + radius)}};
    return number;
}

std::optional<Team> Roster::team_of(UnitId id) {
    if (id == no_unit) {
        return std::nullopt;
    }
    const Entry& entry = entries_[number_of(id)];
    return entry.type == UnitTypeId::none ? std::nullopt : std::optional{entry.team};
}

nlohmann::json Roster::to_json(const Ruleset& rules) const {
    std::map<Seat, std::size_t> units_of_seat;
    for (const Entry& entry : entries_) {
        ++units_of_seat[entry.seat];
    }
    nlohmann::json units = nlohmann::json::array();
    for (const Entry& entry : entries_) {
        nlohmann::json& unit = units.emplace_back();
        unit["name"] = entry.name;
        unit["index"] = entry.id.index;
        if (entry.type == UnitTypeId::none) {
            continue;
        }
        const detail::UnitType& type =
            detail::RulesetAccess::rules(rules).units[static_cast<std::size_t>(entry.type)];
        const bool is_hero = entry.is_hero || (entry.seat != no_seat && units_of_seat[entry.seat] == 1);
        unit["type"] = printable(type.name);
        unit["role"] = type.obstacle ? "building" : (is_hero ? "hero" : "other");
        unit["named"] = names_.has_own_name(entry.id);
        unit["vital"] = type.vital;
        unit["first"] = count(entry.first);
        unit["last"] = count(entry.last);
        unit["end"] = {{"x", to_double(entry.body.position.x)},
                       {"y", to_double(entry.body.position.y)},
                       {"radius", to_double(entry.body.radius)},
                       {"team", static_cast<int>(entry.team)}};
    }
    return units;
}

} // namespace lockhit::viewer
