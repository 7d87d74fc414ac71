#include "map/search/met_obstacles.hpp"

#include <tuple>

namespace lockhit::detail {
namespace {

/// A leg through a heap meets all of it, though only its rim counts. So of more than a few, only some are
/// taken.
constexpr std::size_t few_meetings = 8;
constexpr std::int64_t most_taken_by_a_leg = 32;
/// Searches among this many edges in all are always worth trying.
constexpr std::int64_t few_edges = 8;

} // namespace

void MetObstacles::begin(const WallSet& obstacles, Fixed radius) {
    all_ = &obstacles;
    radius_ = radius;
    distance_ = Clearances{radius}.path;
    met_.clear();
    is_met_.assign(obstacles.wall_count(), false);
    edges_searched_ = 0;
}

bool MetObstacles::meet(std::span<const Waypoint> path) {
    const std::uint32_t before = met_.wall_count();
    for (std::size_t i = 1; i < path.size(); ++i) {
        meet_along(wall_edge({path[i - 1].at, path[i].at}));
    }
    return met_.wall_count() != before;
}

/// One that the leg passes within its bulge counts too, so that a path is the same as it is among all.
void MetObstacles::list_meetings(const WallEdge& leg) {
    const auto reach_of = [this](std::int64_t thickness) {
        return distance_ + most_bulge(distance_, distance_ + thickness) + 16;
    };
    meetings_.clear();
    all_->visit_along(leg.line.from, leg.line.to, reach_of(INT32_MAX), [&](const WallEdge& edge) {
        const std::int64_t reach = reach_of(edge.thickness) + edge.thickness;
        const auto has_end_by = [reach](const WallEdge& one, const WallEdge& other) {
            return other.is_within(one.line.from, reach) || other.is_within(one.line.to, reach);
        };
        if (!is_met_[edge.wall] &&
            (has_end_by(edge, leg) || has_end_by(leg, edge) || crossing_of(leg.line, edge.line))) {
            const Point one = leg.to_local(edge.line.from);
            const Point other = leg.to_local(edge.line.to);
            meetings_.push_back(
                {one.x + other.x, absolute(one.y + other.y) / 2 - edge.thickness, reach, edge.wall});
        }
        return true;
    });
    std::sort(meetings_.begin(), meetings_.end(), [](const Meeting& a, const Meeting& b) {
        return std::tie(a.along, a.aside, a.reach, a.obstacle) <
               std::tie(b.along, b.aside, b.reach, b.obstacle);
    });
}

/// It takes the one that is most in the way from each stretch of the leg.
void MetObstacles::meet_along(const WallEdge& leg) {
    list_meetings(leg);
    const std::size_t count = meetings_.size();
    std::size_t stretch = 1;
    if (count > few_meetings) {
        if (is_clear(*all_, {leg.line.from, leg.line.to, radius_})) {
            return;
        }
        const std::int64_t room = 2 * std::int64_t{leg.half_length} / meetings_[0].reach;
        stretch += count / static_cast<std::size_t>(std::clamp<std::int64_t>(room, 2, most_taken_by_a_leg));
    }
    const auto is_deeper = [](const Meeting& a, const Meeting& b) { return a.aside < b.aside; };
    for (std::size_t first = 0; first < count; first += stretch) {
        const auto some = std::span{meetings_}.subspan(first, std::min(stretch, count - first));
        const std::uint32_t obstacle = std::min_element(some.begin(), some.end(), is_deeper)->obstacle;
        if (!is_met_[obstacle]) {
            is_met_[obstacle] = true;
            met_.add_copy(all_->edges_of(obstacle));
        }
    }
}

const WallSet& MetObstacles::choose(std::span<const Waypoint> path) {
    edges_searched_ += met_.edge_count();
    if (edges_searched_ > few_edges && !has_edges_about(path, 2 * edges_searched_)) {
        return *all_;
    }
    met_.build();
    return met_;
}

/// Whether so many are where a search among all would look: in the ellipse that holds the ways between the
/// path's ends that are a little longer than it.
bool MetObstacles::has_edges_about(std::span<const Waypoint> path, std::int64_t count) const {
    const Point from = path.front().at;
    const Point to = path.back().at;
    std::int64_t length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        length += length_of(Point{path[i].at} - path[i - 1].at);
    }
    length += length / 64 + 2 * distance_;
    all_->visit_along(from, to, std::min(length / 2, map_frame), [&](const WallEdge& edge) {
        const auto is_inside = [&](Point end) {
            return length_of(end - from) + length_of(end - to) <= length + 2 * std::int64_t{edge.thickness};
        };
        count -= is_inside(edge.line.from) || (edge.half_length != 0 && is_inside(edge.line.to)) ? 1 : 0;
        return count > 0;
    });
    return count <= 0;
}

} // namespace lockhit::detail
