#include "map/search/path_search.hpp"

#include <utility>

namespace lockhit::detail {

void PathSearch::begin(const PreparedMap& map) {
    if (++search_ == 0 || visits_.size() < map.mesh.nodes().size()) {
        visits_.assign(std::max(visits_.size(), map.mesh.nodes().size()), {});
        search_ = 1;
    }
    open_.clear();
}

PathSearch::Visit& PathSearch::visit(std::uint32_t node) {
    Visit& state = visits_[node];
    if (state.search != search_) {
        state = {search_, no_index, INT64_MAX, no_index};
    }
    return state;
}

bool PathSearch::add_corners(const PreparedMap& map, Place from, Place to, std::vector<Waypoint>& path) {
    begin(map);
    const NavMesh& mesh = map.mesh;
    const std::span<const Node> nodes = mesh.nodes();
    const std::uint32_t start_rank = mesh.rank_of(from.triangle);
    const std::uint32_t goal_rank = mesh.rank_of(to.triangle);

    Landmarks::Goal goal;
    for (const SeenNode& seen : viewpoint_.all_round(mesh, to, start_rank)) {
        if (hand_of(nodes[seen.node], seen.way) != Hand::none) {
            const std::int64_t length = length_of(seen.way);
            visit(seen.node).last_leg = static_cast<std::uint32_t>(length);
            map.landmarks.add_last_leg(goal, seen.node, length);
        }
    }

    std::int64_t shortest = INT64_MAX;
    std::uint32_t last = no_index;
    // Gives whether the node is now worth expanding.
    const auto reach = [&](std::uint32_t node, std::uint32_t parent, std::int64_t cost, Hand hand,
                           std::uint32_t onward) {
        Visit& state = visit(node);
        if (cost >= state.cost) {
            return false;
        }
        state = {search_, parent, cost, state.last_leg, onward, hand};
        if (state.last_leg != no_index) {
            last = cost + state.last_leg < shortest ? node : last;
            shortest = std::min(shortest, cost + state.last_leg);
            return false;
        }
        return onward != 0;
    };
    const auto open = [&](std::uint32_t node, std::int64_t cost) {
        const Point way = Point{to.point} - nodes[node].at;
        const std::int64_t bound = map.landmarks.bound(goal, node);
        // The landmarks mostly know better, which spares the root.
        const std::int64_t estimate =
            bound > 0 && squared(way) <= squared({std::min<std::int64_t>(bound, INT32_MAX), 0})
                ? bound
                : std::max(bound, length_of(way));
        if (cost + estimate < shortest) {
            open_.push(cost + estimate, node);
        }
    };
    for (const SeenNode& seen : viewpoint_.all_round(mesh, from, goal_rank)) {
        if (const Hand hand = hand_of(nodes[seen.node], seen.way); hand != Hand::none) {
            if (const std::int64_t cost = length_of(seen.way);
                reach(seen.node, no_index, cost, hand, no_index)) {
                open(seen.node, cost);
            }
        }
    }
    const auto arc_side = static_cast<std::uint32_t>(map.radius.raw() / 2);
    while (!open_.empty() && open_.least_cost() < shortest) {
        // The next corner of an arc is hardly further, so it need not wait for its turn.
        for (std::uint32_t next = open_.pop(); next != no_index;) {
            const std::uint32_t node = std::exchange(next, no_index);
            Visit& state = visits_[node];
            const std::uint32_t onward =
                state.onward != no_index
                    ? state.onward
                    : map.graph.onward_count(mesh, node, state.hand, Point{nodes[node].at} - from.point);
            state.onward = 0;
            for (const Link& link : map.graph.links_of(node, state.hand).first(onward)) {
                const Pocket pocket = mesh.pocket_of(link.to);
                const std::int64_t cost = state.cost + link.length;
                if ((pocket.holds(goal_rank) || pocket.holds(start_rank)) &&
                    reach(link.to, node, cost, static_cast<Hand>(link.hand), link.onward)) {
                    if (link.length < arc_side && next == no_index) {
                        next = link.to;
                    } else {
                        open(link.to, cost);
                    }
                }
            }
        }
    }

    const auto first = static_cast<std::ptrdiff_t>(path.size());
    for (std::uint32_t node = last; node != no_index; node = visits_[node].parent) {
        path.push_back({nodes[node].at, mesh.shown(node)});
    }
    std::reverse(path.begin() + first, path.end());
    return last != no_index;
}

} // namespace lockhit::detail
