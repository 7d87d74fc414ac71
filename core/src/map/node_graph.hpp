#pragma once

#include "map/search/viewpoint.hpp"

namespace lockhit::detail {

/// A straight way from one node to another that touches the wall at both.
struct Link {
    std::uint32_t to = 0;
    std::uint32_t length = 0;
    /// How many of that node's links, on that hand, turn round its wall from this one.
    std::uint32_t onward : 30;
    std::uint32_t hand : 2;
};

/// Every link that a shortest path can take.
class NodeGraph {
public:
    /// It is of no use if the limit on work was passed.
    NodeGraph(const NavMesh& mesh, WorkLimit& work);

    /// Those that leave with the wall on that hand, the sharpest turn first.
    [[nodiscard]] std::span<const Link> links_of(std::uint32_t node, Hand hand) const {
        const std::size_t list = 2 * std::size_t{node} + static_cast<std::size_t>(hand);
        return {links_.data() + starts_[list], links_.data() + starts_[list + 1]};
    }
    [[nodiscard]] std::span<const Link> links_of(std::uint32_t node) const {
        return {links_.data() + starts_[2 * std::size_t{node}],
                links_.data() + starts_[2 * std::size_t{node} + 2]};
    }
    /// How many of a node's links turn round its wall, for a path that comes along `way`.
    [[nodiscard]] std::uint32_t onward_count(const NavMesh& mesh, std::uint32_t node, Hand hand,
                                             Point way) const;

    [[nodiscard]] std::size_t bytes() const { return bytes_in(links_) + bytes_in(starts_); }

private:
    std::vector<Link> links_;
    std::vector<std::uint32_t> starts_;
};

} // namespace lockhit::detail
