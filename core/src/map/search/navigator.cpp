#include "map/search/navigator.hpp"

namespace lockhit::detail {

/// One question, about one map and its obstacles.
class Navigator::Query {
public:
    Query(Navigator& memory, const PreparedMap& map, const WallSet& obstacles)
        : memory_{memory}, map_{map}, barriers_{map.walls(), obstacles}, waypoints_{memory.waypoints_} {}

    [[nodiscard]] bool is_free(Vec2 point) const { return barriers_.is_free({point, map_.radius}); }

    /// The mesh's edge stands a little off the true one, so this goes on towards the point as far as it can.
    [[nodiscard]] Vec2 pressed_towards(Vec2 point, Place place) const {
        return barriers_.stop({place.point, point, map_.radius});
    }

    std::optional<Place> nearest(const PlaceSearch::Query& query) {
        return memory_.places_.nearest(map_, barriers_.obstacles, query, [](Place /*any*/) { return true; });
    }

    /// The nearest that it can go straight to, if that is near.
    std::optional<Place> step_from(Vec2 point, Vec2 preferred, Barriers barriers, std::int64_t reach) {
        return memory_.places_.nearest(map_, barriers_.obstacles, {point, preferred, no_index, reach},
                                       [&](Place place) {
                                           return barriers.is_clear({point, place.point, map_.radius});
                                       });
    }

    /// Fills in the waypoints, and says whether they reach the goal.
    bool find_path(Vec2 from, Vec2 to) {
        waypoints_.assign({Waypoint{from}});
        std::optional<Place> start = locate(from);
        const bool starts_free = start || is_free(from);
        if (starts_free && is_clear(from, to)) {
            waypoints_.push_back({to});
            return true;
        }
        effort_ = Effort::search;
        start = start ? start : step_from(from, to, barriers_, short_step());
        start = start || starts_free ? start : nearest({from, to});
        if (!start) {
            return false;
        }
        const std::uint32_t region = map_.mesh.region_of(start->triangle);
        std::optional<Place> goal = locate(to);
        goal = goal || !is_free(to) ? goal : step_from(to, from, barriers_, short_step());
        bool is_reached = goal && map_.mesh.region_of(goal->triangle) == region;
        goal = is_reached ? goal : nearest({to, from, region});

        waypoints_.push_back({start->point});
        Place end = *start;
        if (goal) {
            const std::optional<Place> found = add_corners(*start, *goal, to);
            is_reached = is_reached && found && found->point == goal->point;
            end = found ? *found : end;
        }
        const Vec2 last = is_reached ? to : pressed_towards(to, end);
        // A start that is off the mesh may be nearer than any place on it.
        if (!is_reached && starts_free) {
            const Vec2 stop = barriers_.stop({from, to, map_.radius});
            if (squared(Point{to} - stop) <= squared(Point{to} - last)) {
                waypoints_.assign({Waypoint{from}, Waypoint{stop}});
                return false;
            }
        }
        waypoints_.insert(waypoints_.end(), {Waypoint{end.point}, Waypoint{last}});
        tighten_ends(starts_free);
        return is_reached;
    }

    [[nodiscard]] Effort effort() const { return effort_; }

private:
    static constexpr std::uint32_t many_obstacles = 400;
    static constexpr std::size_t many_corners = 30;

    [[nodiscard]] bool is_clear(Vec2 from, Vec2 to) const {
        return barriers_.is_clear({from, to, map_.radius});
    }

    /// Any point that is free but off the mesh is this near to it, unless it is shut in.
    [[nodiscard]] std::int64_t short_step() const {
        return 2 * std::int64_t{map_.radius.raw()} + 16 * Fixed::scale;
    }

    [[nodiscard]] std::optional<Place> locate(Vec2 point) const {
        const bool is_off_obstacles =
            barriers_.obstacles.empty() || barriers_.obstacles.is_free({point, map_.radius});
        return is_off_obstacles ? map_.mesh.locate(point) : std::nullopt;
    }

    [[nodiscard]] bool meets_obstacle(std::size_t first, Vec2 end) const {
        for (std::size_t i = first; i < waypoints_.size() && !barriers_.obstacles.empty(); ++i) {
            const Vec2 next = i + 1 < waypoints_.size() ? waypoints_[i + 1].at : end;
            if (!detail::is_clear(barriers_.obstacles, {waypoints_[i].at, next, map_.radius})) {
                return true;
            }
        }
        return false;
    }

    /// Gives where they lead: the goal, or else the nearest place to `aim` that obstacles leave open.
    std::optional<Place> add_corners(Place start, Place goal, Vec2 aim) {
        const std::size_t before = waypoints_.size();
        const bool is_known_blocked =
            barriers_.obstacles.empty() && start.point == waypoints_[0].at && goal.point == aim;
        const bool is_straight =
            !is_known_blocked && detail::is_clear(barriers_.walls, {start.point, goal.point, map_.radius});
        if (!is_straight && !memory_.paths_.add_corners(map_, start, goal, waypoints_)) {
            return std::nullopt;
        }
        if (!meets_obstacle(before - 1, goal.point)) {
            return goal;
        }
        const Place end = make_detour(before, start, goal, aim);
        // The work that was done would be a better measure, but a mirror changes it.
        const bool is_long = barriers_.obstacles.wall_count() > many_obstacles &&
                             (end.point != goal.point || waypoints_.size() - before > many_corners);
        effort_ = is_long ? Effort::long_detour : Effort::detour;
        return end;
    }

    /// Replaces the corners from `first` on, among more and more obstacles until they meet no other.
    Place make_detour(std::size_t first, Place start, Place goal, Vec2 aim) {
        MetObstacles& met = memory_.met_;
        met.begin(barriers_.obstacles, map_.radius);
        for (Place end = goal;;) {
            waypoints_.push_back({end.point});
            const std::span<const Waypoint> path = std::span{waypoints_}.subspan(first - 1);
            if (!met.meet(path)) {
                waypoints_.pop_back();
                return end;
            }
            const WallSet& obstacles = met.choose(path);
            waypoints_.resize(first);
            end = add_corners_among(obstacles, start, goal, aim);
            if (&obstacles == &barriers_.obstacles) {
                return end;
            }
        }
    }

    Place add_corners_among(const WallSet& obstacles, Place start, Place goal, Vec2 aim) {
        Detours& detours = memory_.detours_;
        detours.begin(map_, obstacles, start);
        const auto is_reached = [&detours](Place place) { return detours.reaches(place); };
        const PlaceSearch::Query query{.point = aim,
                                       .preferred = start.point,
                                       .region = map_.mesh.region_of(start.triangle),
                                       .is_wanted = &detours.obstacles_in_reach()};
        const std::optional<Place> end =
            is_reached(goal) ? goal : memory_.places_.nearest(map_, obstacles, query, is_reached);
        if (end) {
            detours.add_corners(waypoints_);
        }
        return end.value_or(start);
    }

    /// Takes the waypoint out, or else draws it along each of its legs in turn for as far as both stay clear.
    bool tighten(std::size_t index, bool is_by_start) {
        const Vec2 before = waypoints_[index - 1].at;
        const Vec2 after = waypoints_[index + 1].at;
        if (is_clear(before, after)) {
            waypoints_.erase(waypoints_.begin() + static_cast<std::ptrdiff_t>(index));
            return true;
        }
        Waypoint& point = waypoints_[index];
        for (const Vec2 neighbour : {is_by_start ? after : before, is_by_start ? before : after}) {
            Point pull = Point{neighbour} - point.at;
            for (int halving = 0; halving < 5 && point.shown == point.at; ++halving) {
                pull = scaled(pull, 1, 2);
                if (const Vec2 nearer = (pull + point.at).saturated();
                    is_clear(before, nearer) && is_clear(nearer, after)) {
                    point = {nearer};
                }
            }
        }
        return false;
    }

    /// An end that is inside a grown wall adds a step to it and from it, which on a short path would count.
    void tighten_ends(bool starts_free) {
        for (const bool is_start : {false, true}) {
            const auto index = [&](std::size_t from_end) {
                return is_start ? from_end : waypoints_.size() - 1 - from_end;
            };
            if (waypoints_[index(0)].at == waypoints_[index(1)].at) {
                waypoints_.erase(waypoints_.begin() + static_cast<std::ptrdiff_t>(index(1)));
                if (effort_ < Effort::detour) {
                    continue;
                }
            }
            // The way out of a wall stays as it is.
            const std::size_t kept = starts_free ? 1 : 2;
            while ((starts_free || !is_start) && waypoints_.size() > kept + 1 &&
                   tighten(index(1), is_start)) {
            }
            if (waypoints_.size() < 3) {
                return;
            }
        }
    }

    Navigator& memory_;
    const PreparedMap& map_;
    Barriers barriers_;
    std::vector<Waypoint>& waypoints_;
    Effort effort_ = Effort::straight;
};

Effort Navigator::find_path(const PreparedMap& map, const WallSet& obstacles, Vec2 from, Vec2 to, Path& path,
                            bool touches_corners) {
    Query query{*this, map, obstacles};
    path.reached = query.find_path(from, to);
    std::vector<Vec2>& points = path.points;
    points.clear();
    for (const Waypoint& waypoint : waypoints_) {
        const Vec2 point = touches_corners ? waypoint.shown : waypoint.at;
        if (points.size() > 1 && is_straight(points[points.size() - 2], points.back(), point)) {
            points.pop_back();
        }
        points.push_back(point);
    }
    points.resize(std::max<std::size_t>(points.size(), 2), from);
    std::int64_t length = 0;
    for (std::size_t i = 1; i < points.size(); ++i) {
        length += nearest_root(static_cast<std::int64_t>(squared(Point{points[i]} - points[i - 1])));
    }
    path.length = Amount::from_raw(length);
    return query.effort();
}

std::optional<Vec2> Navigator::nearest_free(const PreparedMap& map, const WallSet& obstacles, Vec2 point,
                                            Vec2 preferred) {
    Query query{*this, map, obstacles};
    if (query.is_free(point)) {
        return point;
    }
    const std::optional<Place> place = query.nearest({point, preferred});
    return place ? std::optional{query.pressed_towards(point, *place)} : std::nullopt;
}

std::optional<Vec2> Navigator::way_out(const PreparedMap& map, const WallSet& obstacles, Vec2 point,
                                       Vec2 preferred) {
    Query query{*this, map, obstacles};
    const std::optional<Place> place =
        query.step_from(point, preferred, {map.walls(), no_walls()}, 4 * map_frame);
    return place ? std::optional{query.pressed_towards(point, *place)} : std::nullopt;
}

} // namespace lockhit::detail
