#include "map/landmarks.hpp"

#include "map/search/min_heap.hpp"

namespace lockhit::detail {
namespace {

constexpr std::int64_t unreached = INT64_MAX;

/// Dijkstra's search from one node of each region. It is exact for each node that a path can pass on from.
std::vector<std::int64_t> distances_from(std::span<const std::uint32_t> sources, const NavMesh& mesh,
                                         const NodeGraph& graph, Viewpoint& viewpoint) {
    std::vector<std::int64_t> distances(mesh.nodes().size(), unreached);
    MinHeap open;
    const auto reach = [&](std::uint32_t node, std::int64_t distance) {
        if (distance < distances[node]) {
            distances[node] = distance;
            open.push(distance, node);
        }
    };
    for (const std::uint32_t source : sources) {
        if (source != no_index) {
            reach(source, 0);
            for (const SeenNode& seen :
                 viewpoint.all_round(mesh, mesh.place_of(source), Viewpoint::any_rank)) {
                reach(seen.node, length_of(seen.way));
            }
        }
    }
    while (!open.empty()) {
        const std::int64_t distance = open.least_cost();
        const std::uint32_t node = open.pop();
        if (distance >= std::min(distances[node], MinHeap::most_cost) && distance <= distances[node]) {
            for (const Link& link : graph.links_of(node)) {
                reach(link.to, distances[node] + link.length);
            }
        }
    }
    return distances;
}

/// For each region, the node with the largest distance, of those that were reached if any was.
std::vector<std::uint32_t> farthest_nodes(const NavMesh& mesh, std::span<const std::int64_t> distances) {
    std::vector<std::uint32_t> farthest(mesh.region_count(), no_index);
    const auto score = [&](std::uint32_t node) {
        return distances[node] == unreached ? -1 : distances[node];
    };
    for (std::uint32_t node = 0; node < distances.size(); ++node) {
        std::uint32_t& best = farthest[mesh.region_of(mesh.place_of(node).triangle)];
        best = best == no_index || score(node) > score(best) ? node : best;
    }
    return farthest;
}

} // namespace

Landmarks::Landmarks(const NavMesh& mesh, const NodeGraph& graph) : distances_(mesh.nodes().size()) {
    Viewpoint viewpoint;
    std::vector<std::int64_t> nearest(distances_.size(), unreached);
    std::vector<std::int64_t> distances =
        distances_from(farthest_nodes(mesh, nearest), mesh, graph, viewpoint);
    for (std::size_t landmark = 0; landmark < count; ++landmark) {
        distances =
            distances_from(farthest_nodes(mesh, landmark == 0 ? distances : nearest), mesh, graph, viewpoint);
        for (std::uint32_t node = 0; node < distances.size() && landmark == 0; ++node) {
            while (distances[node] != unreached && distances[node] >> shift_ > far * 3 / 4) {
                ++shift_;
            }
        }
        for (std::uint32_t node = 0; node < distances.size(); ++node) {
            distances_[node][landmark] = coarse(distances[node]);
            nearest[node] = std::min(nearest[node], distances[node]);
        }
    }
    add_last_legs(mesh);
}

/// The shortest way to a node need not touch the wall there, so its last leg may be no link.
void Landmarks::add_last_legs(const NavMesh& mesh) {
    const std::vector<Distances> by_links = distances_;
    Viewpoint viewpoint;
    for (std::uint32_t node = 0; node < by_links.size(); ++node) {
        const Distances from = by_links[node];
        for (const Hand hand : {Hand::right, Hand::left}) {
            for (const SeenNode& seen : viewpoint.past(mesh, node, hand)) {
                const std::int16_t leg = coarse(length_of(seen.way));
                Distances& to = distances_[seen.node];
                for (std::size_t i = 0; i < count; ++i) {
                    to[i] = std::min(to[i], static_cast<std::int16_t>(from[i] + leg));
                }
            }
        }
    }
}

} // namespace lockhit::detail
