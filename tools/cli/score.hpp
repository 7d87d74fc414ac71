#pragma once

#include "lockhit/combat/world.hpp"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace lockhit::cli {

/// What each team has done in a match, counted from its events.
class Score {
public:
    /// Call after each step.
    void add_tick(const World& world);

    /// A table with a row for each team.
    [[nodiscard]] std::string to_text(const World& world) const;
    [[nodiscard]] nlohmann::ordered_json to_json(const World& world) const;

private:
    struct Row {
        std::uint64_t kills = 0;
        std::uint64_t deaths = 0;
        Amount damage{};
        std::uint64_t survivors = 0;
    };

    [[nodiscard]] std::map<Team, Row> with_survivors(const World& world) const;

    std::map<Team, Row> teams_;
    /// Of the units that were spawned or have died, since what they started can outlast them.
    std::map<UnitId, Team> team_of_;
};

} // namespace lockhit::cli
