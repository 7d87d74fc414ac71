#pragma once

#include "lockhit/combat/world.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace lockhit::cli {

/// What each team has done to the others in a match, counted from its events.
class Score {
public:
    /// Call after each step.
    void add_tick(const World& world);

    /// A table with a row for each team that has had a unit.
    [[nodiscard]] std::string to_text(const World& world) const;
    [[nodiscard]] nlohmann::ordered_json to_json(const World& world) const;
    /// How many events a full pool turned away.  The totals count them all the same.
    [[nodiscard]] std::uint64_t events_dropped() const { return events_dropped_; }

private:
    struct Row {
        std::uint64_t kills = 0;
        std::uint64_t deaths = 0;
        Amount damage{};
        std::uint64_t survivors = 0;
    };

    void add_unit(const World& world, UnitId id);
    void add_damage_or_death(const World& world, const Event& event);
    [[nodiscard]] std::optional<Team> team_of(const World& world, UnitId id) const;
    [[nodiscard]] std::map<Team, Row> with_survivors(const World& world) const;

    std::map<Team, Row> teams_;
    /// A carrier or a status can deal damage after its caster is gone.
    std::map<UnitId, Team> teams_of_dead_;
    std::optional<Tick> next_tick_;
    std::uint64_t events_dropped_ = 0;
};

} // namespace lockhit::cli
