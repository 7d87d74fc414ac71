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
    /// If so, the last goal that was not reached may have a way to it, and no other can be tried.
    [[nodiscard]] bool has_given_up() const { return is_too_far_ || (is_limited_ && work_left_ < 0); }
    /// Whether it gave up on the way to a goal, and not for trying too many.
    [[nodiscard]] bool is_too_far() const { return is_too_far_; }
    /// After giving up: adds the way to the nearest place to `aim` that it came to, and gives that.
    Place add_corners_towards(Vec2 aim, std::vector<Waypoint>& path);
    /// Adds the nodes of the way to the goal that was reached.
    void add_corners(std::vector<Waypoint>& path) const { outward_.add_corners(path); }

private:
    bool search(Place goal);
    [[nodiscard]] bool are_joined(Vec2 one, Vec2 other, const WallSet& walls) const;
    [[nodiscard]] bool sees_first_corner(Place place) const;
    void mark_cut_off(Place place);

    const PreparedMap* map_ = nullptr;
    const WallSet* obstacles_ = nullptr;
    Place start_;
    DetourSearch outward_;
    DetourSearch inward_;
    /// Whether `outward_` has been everywhere that it can get to.
    bool is_exhausted_ = false;
    bool is_limited_ = false;
    bool is_too_far_ = false;
    /// In legs, for all goals together.
    std::int64_t work_left_ = 0;
    /// By triangle, whether its corners are known to be cut off. Empty until a goal is, and under a limit,
    /// since a mirrored map has other triangles.
    std::vector<std::uint8_t> is_cut_off_;
    std::vector<std::uint32_t> waiting_;
    std::vector<Vec2> cut_off_goals_;
};

} // namespace lockhit::detail
