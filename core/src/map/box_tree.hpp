#pragma once

#include "map/plane.hpp"

#include <vector>

namespace lockhit::detail {

/// A bounding volume hierarchy over numbered segments. It keeps its memory when it is built again.
class BoxTree {
public:
    struct Node {
        std::int32_t low_x = 0;
        std::int32_t low_y = 0;
        std::int32_t high_x = 0;
        std::int32_t high_y = 0;
        /// Nodes are in depth-first order, and this is the first that is not under it.
        std::uint32_t after = 0;
        std::uint32_t item = no_index;
    };

    void clear();
    /// Adds the next number: a segment, and all within `margin` steps of it.
    void add(Segment segment, std::int64_t margin = 0);
    void build();

    /// Calls `visit(number)` for at least each item within `margin` of the way, for as long as it returns
    /// true. A visit may move `to` back along the way. What is found must not depend on the order of visits.
    template <class Visit>
    void visit_along(Point from, const Point& to, std::int64_t margin, const Visit& visit) const {
        Probe probe{from, to, margin};
        for (std::uint32_t at = 0, end = size32(nodes_); at < end;) {
            const Node& node = nodes_[at];
            if (!probe.meets(node)) {
                at = node.after;
                continue;
            }
            ++at;
            if (node.item != no_index) {
                if (!visit(node.item)) {
                    return;
                }
                probe = {from, to, margin};
            }
        }
    }
    template <class Visit>
    void visit_near(Point point, std::int64_t margin, const Visit& visit) const {
        visit_along(point, point, margin, visit);
    }

    /// The first is the root. One with no item has two children, of which the first follows it.
    [[nodiscard]] std::span<const Node> nodes() const { return nodes_; }

    [[nodiscard]] std::size_t bytes() const { return bytes_in(nodes_) + bytes_in(leaves_); }

private:
    struct Probe {
        Probe(Point start, Point end, std::int64_t margin)
            : low{std::min(start.x, end.x) - margin, std::min(start.y, end.y) - margin},
              high{std::max(start.x, end.x) + margin, std::max(start.y, end.y) + margin}, from{start},
              way{end - start}, slack{margin + 1} {}

        [[nodiscard]] bool meets(const Node& node) const {
            if (((node.high_x - low.x) | (node.high_y - low.y) | (high.x - node.low_x) |
                 (high.y - node.low_y)) < 0) {
                return false;
            }
            const Point half{(std::int64_t{node.high_x} - node.low_x) >> 1,
                             (std::int64_t{node.high_y} - node.low_y) >> 1};
            return magnitude(cross(way, Point{node.low_x, node.low_y} + half - from)) <=
                   magnitude(way.x) * magnitude(half.y + slack) +
                       magnitude(way.y) * magnitude(half.x + slack);
        }

        Point low;
        Point high;
        Point from;
        Point way;
        std::int64_t slack;
    };

    void build(std::size_t first, std::size_t end);

    std::vector<Node> nodes_;
    std::vector<Node> leaves_;
};

} // namespace lockhit::detail
