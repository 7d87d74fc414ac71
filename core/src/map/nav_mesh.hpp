#pragma once

#include "map/grown_walls.hpp"
#include "map/triangulation.hpp"

namespace lockhit::detail {

/// A point in a free triangle, or on its edge.
struct Place {
    Vec2 point{};
    std::uint32_t triangle = no_index;
};

/// A corner of the free space that a path can turn round.
struct Node {
    Vec2 at{};
    /// To the corners before and after it, along the outline that has the wall on its right.
    Vec2 before{};
    Vec2 after{};
};

/// The side of the wall, for a path that passes a node.
enum class Hand : std::uint8_t { right, left, none };

/// `none` if the line through the node along `way` leads into the wall, ahead of it or behind.
inline Hand hand_of(const Node& node, Point way) {
    const std::int64_t before = cross(way, node.before);
    const std::int64_t after = cross(way, node.after);
    if ((before | after) == 0) {
        return dot(way, node.after) > 0 ? Hand::right : Hand::left;
    }
    return (before | after) >= 0 ? Hand::left : (before <= 0 && after <= 0 ? Hand::right : Hand::none);
}

/// A dead end: triangles that hang on the rest by one edge, and go round no wall. They are numbered so that
/// each is a run of ranks. A shortest path enters one only to end there.
struct Pocket {
    std::uint32_t first = 0;
    std::uint32_t count = UINT32_MAX;

    [[nodiscard]] bool holds(std::uint32_t rank) const { return rank - first < count; }
};

/// Far enough off an edge of the free space to be on its free side after rounding.
inline Point off_edge(Segment edge) {
    return along(left_of(direction_of(Point{edge.to} - edge.from)), 2);
}

/// All places where the centre of a body of one radius can be, as triangles.
class NavMesh {
public:
    /// Nothing if the limit on work is passed.
    static std::optional<NavMesh> build(const WallSet& walls, Fixed radius, WorkLimit& work);

    [[nodiscard]] const Triangulation& triangles() const { return mesh_; }
    /// Nothing for a point in no free triangle, or if a region is given, in none of that.
    [[nodiscard]] std::optional<Place> locate(Vec2 point, std::uint32_t region = no_index) const;
    /// Two places are joined if their regions are the same.
    [[nodiscard]] std::uint32_t region_of(std::uint32_t triangle) const { return regions_[triangle]; }
    [[nodiscard]] std::uint32_t region_count() const { return region_count_; }
    [[nodiscard]] std::uint32_t rank_of(std::uint32_t triangle) const { return ranks_[triangle]; }

    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }
    [[nodiscard]] Place place_of(std::uint32_t node) const {
        return {nodes_[node].at, first_edges_[node] / 3};
    }
    /// The smallest pocket that the node lies deep in.
    [[nodiscard]] Pocket pocket_of(std::uint32_t node) const { return node_pockets_[node]; }
    /// For a body with no radius, the corner of the wall itself.
    [[nodiscard]] Vec2 shown(std::uint32_t node) const { return shown_[node]; }

    /// Calls `visit(edge, region)` for at least each edge of the free space within `margin` of the segment.
    template <class Visit>
    void visit_outline(Segment line, std::int64_t margin, const Visit& visit) const {
        outline_tree_.visit_along(line.from, line.to, margin, [&](std::uint32_t item) {
            const std::uint32_t edge = outline_[item];
            visit(Segment{mesh_.start_of(edge), mesh_.end_of(edge)}, regions_[edge / 3]);
            return true;
        });
    }

    /// Calls `visit(point)` just on the free side of each place where the segment crosses such an edge.
    template <class Visit>
    void visit_crossings(Segment line, const Visit& visit) const {
        visit_outline(line, 0, [&](Segment edge, std::uint32_t /*region*/) {
            if (const std::optional<Vec2> crossing = crossing_of(line, edge)) {
                visit((off_edge(edge) + *crossing).saturated());
            }
        });
    }

    [[nodiscard]] std::size_t bytes() const;

private:
    friend class Viewpoint;

    /// What lies through a half-edge, for one who looks out of its triangle.
    struct Exit {
        /// The far corner of the next triangle.
        Vec2 apex{};
        std::uint32_t node = no_index;
        std::uint32_t right = 0;
        std::uint32_t left = 0;
        /// It holds nothing at a wall, and everything where there is no dead end.
        Pocket pocket{0, 0};
    };

    explicit NavMesh(Triangulation mesh) : mesh_{std::move(mesh)} {}

    [[nodiscard]] bool is_wall(std::uint32_t edge) const { return mesh_.border_of(edge) != no_index; }
    void number_regions(const std::vector<bool>& is_free);
    void find_nodes(std::span<const GrownPoint> corners);
    void link_exits();
    void find_pockets();
    void build_hints();
    [[nodiscard]] std::size_t hint_for(Vec2 point) const;

    Triangulation mesh_;
    /// By triangle. One that is not free has no region.
    std::vector<std::uint32_t> regions_;
    std::vector<std::uint32_t> ranks_;
    std::uint32_t region_count_ = 0;
    /// By half-edge: the node at its start, and what lies through it.
    std::vector<std::uint32_t> node_at_;
    std::vector<Exit> exits_;
    /// By node. The first edge runs from it along the wall.
    std::vector<Node> nodes_;
    std::vector<std::uint32_t> first_edges_;
    std::vector<Pocket> node_pockets_;
    std::vector<Vec2> shown_;

    std::vector<std::uint32_t> outline_;
    BoxTree outline_tree_;
    /// A grid of triangles to start a walk from.
    std::vector<std::uint32_t> hints_;
    Point hint_origin_;
    Point hint_size_;
    int hint_shift_ = 0;
};

} // namespace lockhit::detail
