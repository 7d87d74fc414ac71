#pragma once

#include "map/search/detour_search.hpp"

namespace lockhit::detail {

/// Tries one goal after another from one start, among obstacles. To learn that a goal is cut off, a search
/// must visit all that it can reach, so this spares as many of those as it can.
class Detours {
public:
    /// The map and the obstacles must last until the next call.
    void begin(const PreparedMap& map, const WallSet& obstacles, Place start);
    bool reaches(Place goal);
    /// Adds the nodes of the way to the goal that was reached.
    void add_corners(std::vector<Waypoint>& path) const { outward_.add_corners(path); }
    /// By obstacle, whether the start may have a way to it. It is empty for as long as any may.
    [[nodiscard]] const std::vector<bool>& obstacles_in_reach() const { return is_in_reach_; }

private:
    [[nodiscard]] bool is_exhausted() const { return !is_in_reach_.empty(); }
    [[nodiscard]] bool is_plainly_cut_off(Place goal) const;
    bool search(Place goal);
    [[nodiscard]] bool are_joined(Vec2 one, Vec2 other, const WallSet& walls) const;
    [[nodiscard]] bool sees_first_corner(Place place) const;
    void mark_cut_off(Place place);

    const PreparedMap* map_ = nullptr;
    const WallSet* obstacles_ = nullptr;
    Place start_;
    GrownObstacles grown_;
    DetourSearch outward_;
    /// From one goal after another. It keeps where it has been, all of which is cut off.
    DetourSearch inward_;
    bool has_searched_inward_ = false;
    /// Empty until `outward_` has been everywhere that it can get to.
    std::vector<bool> is_in_reach_;
    /// By triangle, whether its corners are known to be cut off. Empty until a goal is.
    std::vector<std::uint8_t> is_cut_off_;
    std::vector<std::uint32_t> waiting_;
    std::vector<Vec2> cut_off_goals_;
};

} // namespace lockhit::detail
