#include "map/wall_set.hpp"

#include <utility>

namespace lockhit::detail {
namespace {

/// A thin wall has this many steps on each side, so that one which ends on another meets it after rounding.
constexpr std::int32_t least_thickness = 2;

} // namespace

WallEdge wall_edge(Segment line, std::int32_t thickness, std::uint32_t wall) {
    const Point way = Point{line.to} - line.from;
    return {line, way == Point{} ? Direction{} : direction_of(way),
            static_cast<std::uint32_t>((length_of(way) + 1) / 2), thickness, wall};
}

Int128 twice_area(std::span<const Vec2> loop) {
    Int128 sum;
    for (std::size_t i = 2; i < loop.size(); ++i) {
        sum = sum + side_of(loop[0], loop[i - 1], loop[i]);
    }
    return sum;
}

void WallSet::clear() {
    edges_.clear();
    ends_.clear();
}

void WallSet::add_loop(std::span<const Vec2> loop) {
    for (std::size_t i = 0; i < loop.size(); ++i) {
        if (const Vec2 next = loop[(i + 1) % loop.size()]; next != loop[i]) {
            edges_.push_back(wall_edge({loop[i], next}, 0, wall_count()));
        }
    }
    ends_.push_back(size32(edges_));
}

void WallSet::add_wall(std::span<const Vec2> points, Fixed radius) {
    const Int128 area = twice_area(points);
    if (area == 0) {
        const auto [first, last] = std::minmax_element(points.begin(), points.end(), comes_before);
        edges_.push_back(wall_edge({*first, *last}, std::max(radius.raw(), least_thickness), wall_count()));
        ends_.push_back(size32(edges_));
        return;
    }
    const std::uint32_t first = size32(edges_);
    add_loop(points);
    polygons_may_overlap_ = true;
    if (area > 0) {
        const std::span<WallEdge> loop = std::span{edges_}.subspan(first);
        std::reverse(loop.begin(), loop.end());
        for (WallEdge& edge : loop) {
            edge = wall_edge({edge.line.to, edge.line.from}, 0, edge.wall);
        }
    }
}

void WallSet::add_copy(std::span<const WallEdge> wall) {
    for (WallEdge edge : wall) {
        edge.wall = wall_count();
        edges_.push_back(edge);
    }
    ends_.push_back(size32(edges_));
    polygons_may_overlap_ = true;
}

void WallSet::build(bool is_walled_in) {
    is_walled_in_ = is_walled_in;
    tree_.clear();
    for (std::uint32_t wall = 0, edge = 0; wall < wall_count(); ++wall) {
        for (Vec2 previous = edges_[ends_[wall] - 1].line.from; edge < ends_[wall]; ++edge) {
            edges_[edge].previous = std::exchange(previous, edges_[edge].line.from);
        }
    }
    most_thickness_ = 0;
    for (const WallEdge& edge : edges_) {
        tree_.add(edge.line, edge.thickness);
        most_thickness_ = std::max(most_thickness_, edge.thickness);
    }
    tree_.build();
}

bool WallSet::is_in_polygon(Vec2 point, bool spares_edges) const {
    const auto is_spared = [&](std::span<const WallEdge> polygon) {
        return spares_edges && std::any_of(polygon.begin(), polygon.end(), [point](const WallEdge& edge) {
                   return edge.is_within(point, 0);
               });
    };
    int winding = is_walled_in_ ? 1 : 0;
    visit_along(point, {map_frame, point.y.raw()}, 0, [&](const WallEdge& edge) {
        if (const int turns = edge.thickness == 0 ? edge.winding_round(point) : 0;
            turns != 0 && !is_spared(edges_of(edge.wall))) {
            winding += turns;
        }
        return true;
    });
    return winding > 0;
}

bool WallSet::is_free(Body body) const {
    const std::int64_t needed = Clearances{body.radius}.free;
    bool overlaps = false;
    bool is_on_edge = false;
    visit_along(body.position, body.position, needed + 1, [&](const WallEdge& edge) {
        const std::int64_t reach = edge.thickness + (needed == 0 ? -least_thickness : needed) - 1;
        overlaps = reach >= 0 && edge.is_within(body.position, reach);
        is_on_edge = is_on_edge || (edge.thickness == 0 && edge.is_within(body.position, 0));
        return !overlaps;
    });
    return !overlaps && ((is_on_edge && !polygons_may_overlap_) || !is_in_polygon(body.position, is_on_edge));
}

std::int64_t WallSet::clearance(Vec2 point, std::int64_t most) const {
    std::int64_t least = most;
    visit_along(point, point, most + 4, [&](const WallEdge& edge) {
        least = std::min(least, length_of(edge.offset_from(point)) - edge.thickness - 4);
        return true;
    });
    return least;
}

} // namespace lockhit::detail
