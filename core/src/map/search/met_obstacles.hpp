#pragma once

#include "map/prepared_map.hpp"

namespace lockhit::detail {

/// The obstacles that the paths of one query have met so far. A shortest path among these that meets no other
/// is the shortest among all. So where obstacles are far apart, a few small searches spare a large one.
class MetObstacles {
public:
    /// The obstacles must last until the next call.
    void begin(const WallSet& obstacles, Fixed radius);
    /// Adds some that the path touches or nearly does. If it adds none, no other is in the way.
    bool meet(std::span<const Waypoint> path);
    /// What to search among next: those that were met, or all once that is likely to be less work.
    [[nodiscard]] const WallSet& choose(std::span<const Waypoint> path);

private:
    /// An edge that a leg meets, in measures that no mirror changes.
    struct Meeting {
        std::int64_t along = 0;
        std::int64_t aside = 0;
        std::int64_t reach = 0;
        std::uint32_t obstacle = 0;
    };

    void list_meetings(const WallEdge& leg);
    void meet_along(const WallEdge& leg);
    [[nodiscard]] bool has_edges_about(std::span<const Waypoint> path, std::int64_t count) const;

    const WallSet* all_ = nullptr;
    Fixed radius_;
    std::int64_t distance_ = 0;
    WallSet met_;
    std::vector<bool> is_met_;
    std::vector<Meeting> meetings_;
    /// Summed over the searches so far.
    std::int64_t edges_searched_ = 0;
};

} // namespace lockhit::detail
