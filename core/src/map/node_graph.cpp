#include "map/node_graph.hpp"

namespace lockhit::detail {
namespace {

/// With what the landmarks will spend on it.
constexpr std::int64_t work_of_a_link = 40;

/// Whether a path that comes along `way` turns towards the wall, or goes straight on, to leave along `next`.
bool turns_to_wall(Point way, Point next, Hand hand) {
    return hand == Hand::right ? cross(way, next) <= 0 : cross(way, next) >= 0;
}

} // namespace

NodeGraph::NodeGraph(const NavMesh& mesh, WorkLimit& work) : starts_{0} {
    const std::span<const Node> nodes = mesh.nodes();
    Viewpoint viewpoint;
    std::vector<SeenNode> linked;
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        for (const Hand hand : {Hand::right, Hand::left}) {
            linked.clear();
            for (const SeenNode& seen : viewpoint.past(mesh, node, hand)) {
                if (hand_of(nodes[node], seen.way) == hand &&
                    hand_of(nodes[seen.node], seen.way) != Hand::none) {
                    linked.push_back(seen);
                }
            }
            std::sort(linked.begin(), linked.end(), [hand](const SeenNode& a, const SeenNode& b) {
                return !turns_to_wall(a.way, b.way, hand);
            });
            for (const SeenNode& seen : linked) {
                links_.push_back({seen.node, static_cast<std::uint32_t>(length_of(seen.way)), 0,
                                  static_cast<std::uint32_t>(hand_of(nodes[seen.node], seen.way)) & 1});
            }
            starts_.push_back(size32(links_));
            if (!work.spend(3 * viewpoint.steps() + work_of_a_link * size32(linked))) {
                return;
            }
        }
    }
    links_.shrink_to_fit();
    for (std::uint32_t node = 0; node < nodes.size(); ++node) {
        for (std::uint32_t i = starts_[2 * std::size_t{node}]; i < starts_[2 * std::size_t{node} + 2]; ++i) {
            Link& link = links_[i];
            const Point way = Point{nodes[link.to].at} - nodes[node].at;
            link.onward = onward_count(mesh, link.to, static_cast<Hand>(link.hand), way) & 0x3FFF'FFFF;
        }
    }
}

std::uint32_t NodeGraph::onward_count(const NavMesh& mesh, std::uint32_t node, Hand hand, Point way) const {
    const std::span<const Link> links = links_of(node, hand);
    const Point at = mesh.nodes()[node].at;
    const auto end = std::partition_point(links.begin(), links.end(), [&](const Link& link) {
        return turns_to_wall(way, Point{mesh.nodes()[link.to].at} - at, hand);
    });
    return static_cast<std::uint32_t>(end - links.begin());
}

} // namespace lockhit::detail
