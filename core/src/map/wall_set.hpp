#pragma once

#include "lockhit/map/map.hpp"
#include "map/box_tree.hpp"

#include <span>

namespace lockhit::detail {

/// A side of a polygon, with the wall on its right. Or with a `thickness`, all of a circle or a segment.
struct WallEdge {
    Segment line{};
    Direction along{};
    /// Rounded up.
    std::uint32_t half_length = 0;
    std::int32_t thickness = 0;
    std::uint32_t wall = 0;
    /// Where the side before it starts.
    Vec2 previous{};

    /// A point as seen from the middle, with +x along the edge. A mirrored edge sees the mirrored point.
    [[nodiscard]] Point to_local(Point point) const {
        const Point doubled = point + point - line.from - line.to;
        constexpr int bits = Direction::fraction_bits + 1;
        return {shift_rounded(dot(along, doubled), bits), shift_rounded(cross(along, doubled), bits)};
    }
    /// Whether the point is at most `reach` from the line.
    [[nodiscard]] bool is_within(Point point, std::int64_t reach) const {
        const Point local = to_local(point);
        return is_beside(local) ? absolute(local.y) <= reach
                                : no_longer_than(point - (local.x > 0 ? line.to : line.from), reach);
    }
    /// Summed over a polygon's sides, 1 for a point inside it and 0 for one outside.
    [[nodiscard]] int winding_round(Point point) const {
        const int rise = (line.to.y.raw() > point.y ? 1 : 0) - (line.from.y.raw() > point.y ? 1 : 0);
        return rise != 0 && sign_of(side_of(line.from, line.to, point)) == rise ? -rise : 0;
    }
    /// A circle has no side.
    [[nodiscard]] bool is_beside(Point local) const { return absolute(local.x) < half_length; }
    /// From the point to the nearest point of the line.
    [[nodiscard]] Point offset_from(Point point) const {
        const Point local = to_local(point);
        return is_beside(local) ? detail::along(left_of(along), -local.y)
                                : Point{local.x > 0 ? line.to : line.from} - point;
    }
};

[[nodiscard]] WallEdge wall_edge(Segment line, std::int32_t thickness = 0, std::uint32_t wall = 0);

/// Walls as queries see them: those of one layer of a map, or of what comes and goes. It keeps its memory
/// when it is built again.
class WallSet {
public:
    void clear();
    /// A loop with the wall on its right.
    void add_loop(std::span<const Vec2> loop);
    /// As in a `Wall` that passes its check.
    void add_wall(std::span<const Vec2> points, Fixed radius);
    /// A wall of another set, which may overlap those of this.
    void add_copy(std::span<const WallEdge> wall);
    /// Call it after adding. With `is_walled_in`, what no loop goes round is a wall.
    void build(bool is_walled_in = false);

    [[nodiscard]] bool empty() const { return edges_.empty(); }
    [[nodiscard]] bool is_walled_in() const { return is_walled_in_; }
    [[nodiscard]] std::uint32_t wall_count() const { return size32(ends_); }
    [[nodiscard]] std::uint32_t edge_count() const { return size32(edges_); }
    [[nodiscard]] const WallEdge& edge(std::uint32_t number) const { return edges_[number]; }
    [[nodiscard]] std::uint32_t first_edge_of(std::uint32_t wall) const {
        return wall == 0 ? 0 : ends_[wall - 1];
    }
    [[nodiscard]] std::span<const WallEdge> edges_of(std::uint32_t wall) const {
        return std::span{edges_}.subspan(first_edge_of(wall), ends_[wall] - first_edge_of(wall));
    }
    [[nodiscard]] std::int32_t most_thickness() const { return most_thickness_; }
    /// Its items are the edges' numbers.
    [[nodiscard]] const BoxTree& tree() const { return tree_; }

    /// As `BoxTree::visit_along`, with each `WallEdge`.
    template <class Visit>
    void visit_along(Point from, const Point& to, std::int64_t margin, const Visit& visit) const {
        tree_.visit_along(from, to, margin, [&](std::uint32_t edge) { return visit(edges_[edge]); });
    }

    [[nodiscard]] bool is_free(Body body) const;
    /// The distance to the nearest edge, a little short, or `most` if that is less.
    [[nodiscard]] std::int64_t clearance(Vec2 point, std::int64_t most) const;

    [[nodiscard]] std::size_t bytes() const { return bytes_in(edges_) + bytes_in(ends_) + tree_.bytes(); }

private:
    /// With `spares_edges`, a polygon does not count if the point is on its edge.
    [[nodiscard]] bool is_in_polygon(Vec2 point, bool spares_edges) const;

    std::vector<WallEdge> edges_;
    std::vector<std::uint32_t> ends_;
    BoxTree tree_;
    std::int32_t most_thickness_ = 0;
    bool is_walled_in_ = false;
    bool polygons_may_overlap_ = false;
};

/// Twice the area, which is positive for a counter-clockwise loop.
[[nodiscard]] Int128 twice_area(std::span<const Vec2> loop);

} // namespace lockhit::detail
