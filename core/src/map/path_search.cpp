#include "map/path_search.hpp"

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
        state = {search_, no_index, INT64_MAX, -1, no_index};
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
    const auto reach = [&](std::uint32_t node, std::uint32_t parent, std::int64_t cost, Hand hand,
                           std::uint32_t onward) {
        Visit& state = visit(node);
        if (cost >= state.cost) {
            return;
        }
        if (state.estimate < 0) {
            state.estimate =
                state.last_leg != no_index
                    ? state.last_leg
                    : std::max(length_of(Point{to.point} - nodes[node].at), map.landmarks.bound(goal, node));
        }
        state = {search_, parent, cost, state.estimate, state.last_leg, onward, hand};
        if (cost + state.estimate >= shortest) {
            return;
        }
        if (state.last_leg != no_index) {
            shortest = cost + state.last_leg;
            last = node;
        } else if (onward != 0) {
            open_.push(cost + state.estimate, node);
        }
    };
    for (const SeenNode& seen : viewpoint_.all_round(mesh, from, goal_rank)) {
        if (const Hand hand = hand_of(nodes[seen.node], seen.way); hand != Hand::none) {
            reach(seen.node, no_index, length_of(seen.way), hand, no_index);
        }
    }
    while (!open_.empty() && open_.least_cost() < shortest) {
        const std::uint32_t node = open_.pop();
        Visit& state = visits_[node];
        const std::uint32_t onward =
            state.onward != no_index
                ? state.onward
                : map.graph.onward_count(mesh, node, state.hand, Point{nodes[node].at} - from.point);
        state.onward = 0;
        for (const Link& link : map.graph.links_of(node, state.hand).first(onward)) {
            if (const Pocket pocket = mesh.pocket_of(link.to);
                pocket.holds(goal_rank) || pocket.holds(start_rank)) {
                reach(link.to, node, state.cost + link.length, static_cast<Hand>(link.hand), link.onward);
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
