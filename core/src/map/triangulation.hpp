#pragma once

#include "map/borders.hpp"

namespace lockhit::detail {

// Triangle t has the half-edges 3t, 3t + 1 and 3t + 2, counter-clockwise, and lies on their left.
constexpr std::uint32_t next_edge(std::uint32_t edge) {
    return edge % 3 == 2 ? edge - 2 : edge + 1;
}
constexpr std::uint32_t previous_edge(std::uint32_t edge) {
    return edge % 3 == 0 ? edge + 2 : edge - 1;
}

/// A constrained Delaunay triangulation of the whole frame, in which each border is made of edges.
class Triangulation {
public:
    /// The borders do not cross. It is of no use if the limit on work was passed.
    Triangulation(std::span<const Border> borders, WorkLimit& work);

    [[nodiscard]] std::uint32_t edge_count() const { return size32(edges_); }
    [[nodiscard]] Vec2 start_of(std::uint32_t edge) const { return edges_[edge].start; }
    [[nodiscard]] Vec2 end_of(std::uint32_t edge) const { return start_of(next_edge(edge)); }
    /// The same edge the other way, or `no_index` on the frame.
    [[nodiscard]] std::uint32_t twin_of(std::uint32_t edge) const { return edges_[edge].twin; }
    /// Which of the borders the edge lies on, or `no_index`.
    [[nodiscard]] std::uint32_t border_of(std::uint32_t edge) const { return edges_[edge].border; }

    /// A triangle that holds the point, by a walk from another. It adds the triangles passed to `steps`.
    [[nodiscard]] std::uint32_t walk_to(Vec2 point, std::uint32_t triangle, std::int64_t& steps) const;

    [[nodiscard]] std::size_t bytes() const { return bytes_in(edges_); }

private:
    class Builder;

    struct HalfEdge {
        Vec2 start{};
        std::uint32_t vertex = 0;
        std::uint32_t twin = no_index;
        std::uint32_t border = no_index;
    };

    std::vector<HalfEdge> edges_;
};

} // namespace lockhit::detail
