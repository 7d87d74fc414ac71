#pragma once

#include "lockhit/combat/hit_test.hpp"
#include "lockhit/replay/player.hpp"
#include "viewer/unit_names.hpp"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace lockhit::viewer {

struct HistoryRequest {
    /// The unit's index, or the name of one of the first tick.
    std::string unit;
    std::optional<std::uint32_t> from{};
    std::optional<std::uint32_t> to{};
};

/// The tests of one unit in a stretch of a replay.
struct UnitHistory {
    /// It owns the world that `names` reads.
    ReplayPlayer player;
    UnitNames names;
    Ruleset rules;
    Tick from{};
    Tick to{};
    std::vector<HitTest> tests{};
    /// Each unit that held the index. There is at least one.
    std::map<UnitId, UnitTypeId> holders{};
    /// What kept the replay from being read up to the last tick that was asked for.
    std::optional<Error> fault{};
    /// A warning, if the replay has a desync by `to`.
    std::optional<std::string> desync{};

    [[nodiscard]] std::string victim_of(const HitTest& test) const;
    /// A heading, and then each test. Show them through `printable`.
    [[nodiscard]] std::vector<std::string> lines() const;
};

/// An error names the replay.
Result<UnitHistory> history_of(const ReplaySource& replay, const SimulationFactory& factory,
                               const HistoryRequest& request);

} // namespace lockhit::viewer
