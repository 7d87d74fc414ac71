#include "map/place_search.hpp"

#include <tuple>

namespace lockhit::detail {

void PlaceSearch::grow_obstacles(const PreparedMap& map, const WallSet& obstacles, const Query& query,
                                 std::int64_t reach) {
    const std::int64_t distance = Clearances{map.radius}.path;
    near_obstacles_.clear();
    obstacles.visit_along(query.point, query.point, reach + 2 * distance + Fixed::scale,
                          [&](const WallEdge& edge) {
                              near_obstacles_.push_back(edge.wall);
                              return true;
                          });
    std::sort(near_obstacles_.begin(), near_obstacles_.end());
    near_obstacles_.erase(std::unique(near_obstacles_.begin(), near_obstacles_.end()), near_obstacles_.end());
    obstacle_edges_.clear();
    obstacle_tree_.clear();
    for (const std::uint32_t obstacle : near_obstacles_) {
        WorkLimit work;
        const std::span<const GrownPoint> grown =
            grower_.grow(obstacles.edges_of(obstacle), distance, {map.walls(), obstacles}, work);
        for (std::size_t i = 0; i < grown.size(); ++i) {
            if (const Segment edge{grown[i].at, grown[(i + 1) % grown.size()].at}; edge.from != edge.to) {
                obstacle_edges_.push_back(edge);
                obstacle_tree_.add(edge);
            }
        }
    }
    obstacle_tree_.build();
}

void PlaceSearch::gather(const PreparedMap& map, const WallSet& obstacles, const Query& query,
                         std::int64_t beyond, std::int64_t reach) {
    candidates_.clear();
    const auto add = [&](Point point) {
        const std::uint64_t distance_squared = squared(point - query.point);
        if (const std::int64_t distance = length_of(point - query.point);
            distance > beyond && distance <= reach) {
            candidates_.push_back({distance_squared, point.saturated()});
        }
    };
    map.mesh.visit_outline({query.point, query.point}, reach + 4, [&](Segment line, std::uint32_t region) {
        if (query.region != no_index && region != query.region) {
            return;
        }
        add(line.from);
        // A unit vector is too coarse to find the foot on an edge that is far away.
        const Point span = Point{line.to} - line.from;
        if (const std::int64_t part = dot(span, Point{query.point} - line.from);
            part > 0 && part < dot(span, span)) {
            add(scaled(left_of(span), -side_of(line.from, line.to, query.point), dot(span, span)) +
                query.point + off_edge(line));
        }
    });
    grow_obstacles(map, obstacles, query, reach);
    for (const Segment line : obstacle_edges_) {
        add(line.from);
        add(wall_edge(line).offset_from(query.point) + query.point);
        map.mesh.visit_crossings(line, add);
        obstacle_tree_.visit_along(line.from, line.to, 0, [&](std::uint32_t other) {
            if (const std::optional<Vec2> crossing = crossing_of(line, obstacle_edges_[other])) {
                add(*crossing);
            }
            return true;
        });
    }
    const auto rank = [&query](const Candidate& each) {
        return std::tuple{each.distance_squared, squared(Point{each.point} - query.preferred), each.point.x,
                          each.point.y};
    };
    std::sort(candidates_.begin(), candidates_.end(), [&rank](const Candidate& a, const Candidate& b) {
        return a.distance_squared != b.distance_squared ? a.distance_squared < b.distance_squared
                                                        : rank(a) < rank(b);
    });
}

} // namespace lockhit::detail
