#pragma once

#include "map/mesh.hpp"

#include <map>

// Where the faces of a mesh meet, seen from above.
namespace lockhit::detail::loading {

/// Corners and edges that are this near were meant to touch. It is over the error of a float that is printed
/// with six digits, and far under the cells that a navigation mesh is baked from.
inline constexpr Fixed weld_distance = Fixed::from_fraction(1, 100);
/// Faces that meet with this much height between them are on different floors, and less is a step.
inline constexpr Fixed floor_height = Fixed::from_fraction(3, 2);

/// By x, and then by y.
struct PointOrder {
    bool operator()(Vec2 a, Vec2 b) const { return a.x != b.x ? a.x < b.x : a.y < b.y; }
};

/// A place where two faces are on different floors.
struct FloorOverlap {
    std::size_t face = 0;
    std::size_t other_face = 0;
    Vec2 point{};
};

class Seams {
public:
    /// The faces have been welded. It throws a `MapFault` if too many of their edges are near each other.
    explicit Seams(const std::vector<MeshFace>& faces);

    /// The corners of other edges that lie along this one, in order from `from`.
    [[nodiscard]] std::vector<Vec2> corners_along(Vec2 from, Vec2 to) const;
    /// The same number for all the faces that one can walk between.
    [[nodiscard]] std::size_t piece_of(std::size_t face);
    [[nodiscard]] const std::vector<FloorOverlap>& overlaps() const { return overlaps_; }

private:
    /// `from` comes before `to`.
    struct Edge {
        MeshCorner from;
        MeshCorner to;
        std::size_t face = 0;
    };

    void list_edges(const std::vector<MeshFace>& faces);
    void compare_near_edges();
    void touch(const Edge& edge, const MeshCorner& corner, std::size_t face);
    void cross_over(const Edge& one, const Edge& other);
    void meet(const FloorOverlap& place, Fixed height_between);

    std::vector<Edge> edges_;
    /// By an edge's first end and then its second.
    std::map<Vec2, std::map<Vec2, std::vector<Vec2>, PointOrder>, PointOrder> junctions_;
    std::size_t junction_count_ = 0;
    /// Disjoint sets of faces.
    std::vector<std::size_t> parents_;
    std::vector<FloorOverlap> overlaps_;
};

} // namespace lockhit::detail::loading
