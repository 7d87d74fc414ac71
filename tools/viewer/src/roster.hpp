#pragma once

#include "lockhit/combat/world.hpp"
#include "lockhit/geometry/hit.hpp"
#include "viewer/unit_names.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lockhit::viewer {

/// Every unit of a match, with what never changes about it. All else in a page names a unit by its number
/// here.
class Roster {
public:
    explicit Roster(UnitNames names) : names_{std::move(names)} {}

    /// Notes that the unit is in the world, and gives its number.
    std::uint32_t note(const World& world, const UnitView& unit, Tick tick);

    /// Also for a unit that is in no tick of the page, such as the long dead caster of a trap.
    std::uint32_t number_of(UnitId id);
    [[nodiscard]] const std::string& name_of(UnitId id) { return entries_[number_of(id)].name; }
    /// The last that it had, if it was ever in the world.
    [[nodiscard]] std::optional<Team> team_of(UnitId id);
    /// Each that has had a unit so far, in order.
    [[nodiscard]] const std::vector<Team>& teams() const { return teams_; }
    /// The box round all that the units have covered.
    [[nodiscard]] const std::optional<Bounds>& extent() const { return extent_; }

    [[nodiscard]] nlohmann::json to_json(const Ruleset& rules) const;

private:
    struct Entry {
        UnitId id;
        std::string name;
        UnitTypeId type = UnitTypeId::none;
        bool is_hero = false;
        Tick first{};
        Tick last{};
        // As it was last seen.
        Team team{};
        Seat seat = no_seat;
        Body body{};
    };

    UnitNames names_;
    std::vector<Entry> entries_;
    std::map<UnitId, std::uint32_t> numbers_;
    std::vector<Team> teams_;
    std::optional<Bounds> extent_;
};

} // namespace lockhit::viewer
