#pragma once

#include "lockhit/map/pathfinder.hpp"
#include "map/search/detours.hpp"
#include "map/search/met_obstacles.hpp"
#include "map/search/path_search.hpp"
#include "map/search/place_search.hpp"

namespace lockhit::detail {

/// How hard a path was to find. Mirrored queries take the same. A long detour is among hundreds of
/// obstacles, and has many corners or a goal that is cut off.
enum class Effort : std::uint8_t { straight, search, detour, long_detour };

/// The memory that searches work in, for any prepared map. No result depends on an earlier one. Points are in
/// the world.
class Navigator {
public:
    /// With `touches_corners`, a path for a point runs through the corners of walls. No sweep can follow
    /// that.
    Effort find_path(const PreparedMap& map, const WallSet& obstacles, Vec2 from, Vec2 to, Path& path,
                     bool touches_corners = false);

    /// Of two that are equally near, the nearer to `preferred`.
    std::optional<Vec2> nearest_free(const PreparedMap& map, const WallSet& obstacles, Vec2 point,
                                     Vec2 preferred);
    /// The nearest free place that a body can get to from `point` without crossing one of the map's own
    /// walls.
    std::optional<Vec2> way_out(const PreparedMap& map, const WallSet& obstacles, Vec2 point, Vec2 preferred);

private:
    class Query;

    PathSearch paths_;
    MetObstacles met_;
    Detours detours_;
    PlaceSearch places_;
    std::vector<Waypoint> waypoints_;
};

} // namespace lockhit::detail
