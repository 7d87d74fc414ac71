#include "map/box_tree.hpp"

#include <tuple>

namespace lockhit::detail {

void BoxTree::clear() {
    nodes_.clear();
    leaves_.clear();
}

void BoxTree::add(Segment segment, std::int64_t margin) {
    const Fixed pad = Fixed::from_raw(margin);
    const auto [from, to] = segment;
    leaves_.push_back({(std::min(from.x, to.x) - pad).raw(), (std::min(from.y, to.y) - pad).raw(),
                       (std::max(from.x, to.x) + pad).raw(), (std::max(from.y, to.y) + pad).raw(), 0,
                       size32(leaves_)});
}

void BoxTree::build() {
    nodes_.clear();
    nodes_.reserve(2 * leaves_.size());
    if (!leaves_.empty()) {
        build(0, leaves_.size());
    }
}

void BoxTree::build(std::size_t first, std::size_t end) {
    const std::span<Node> leaves = std::span{leaves_}.subspan(first, end - first);
    const auto centre = [](const Node& node) {
        return Point{std::int64_t{node.low_x} + node.high_x, std::int64_t{node.low_y} + node.high_y};
    };
    Node all = leaves[0];
    Point low = centre(all);
    Point high = low;
    for (const Node& leaf : leaves.subspan(1)) {
        all = {std::min(all.low_x, leaf.low_x), std::min(all.low_y, leaf.low_y),
               std::max(all.high_x, leaf.high_x), std::max(all.high_y, leaf.high_y)};
        low = {std::min(low.x, centre(leaf).x), std::min(low.y, centre(leaf).y)};
        high = {std::max(high.x, centre(leaf).x), std::max(high.y, centre(leaf).y)};
    }
    const std::size_t at = nodes_.size();
    nodes_.push_back(all);
    if (leaves.size() > 1) {
        const bool by_x = high.x - low.x >= high.y - low.y;
        const auto key = [&](const Node& node) {
            return std::tuple{by_x ? centre(node).x : centre(node).y, node.item};
        };
        const std::size_t half = leaves.size() / 2;
        std::nth_element(leaves.begin(), leaves.begin() + static_cast<std::ptrdiff_t>(half), leaves.end(),
                         [&key](const Node& a, const Node& b) { return key(a) < key(b); });
        build(first, first + half);
        build(first + half, end);
    }
    nodes_[at].after = size32(nodes_);
}

} // namespace lockhit::detail
