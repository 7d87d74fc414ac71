#include "map/detour_search.hpp"

namespace lockhit::detail {

DetourSearch::Visit& DetourSearch::visit(std::uint32_t node) {
    Visit& state = visits_[node];
    if (state.search != search_) {
        state = {search_};
    }
    return state;
}

const Node& DetourSearch::node_at(std::uint32_t node) const {
    return node < first_added_ ? map_->mesh.nodes()[node] : added_[node - first_added_];
}

/// The start and the goals have no wall.
bool DetourSearch::is_end(std::uint32_t node) const {
    return node_at(node).after == Vec2{} && node_at(node).before == Vec2{};
}

void DetourSearch::offer(std::uint32_t from, std::uint32_t to, std::int64_t length) {
    const std::int64_t before = visit(from).cost;
    // A search with more legs than the heap can number gives up.
    if (before == INT64_MAX || before + length >= visit(to).cost || (is_end(from) && from != first_added_) ||
        legs_.size() >> MinHeap::number_bits != 0) {
        return;
    }
    const std::int64_t estimate = std::max(length_of(Point{aim_} - node_at(to).at),
                                           to < first_added_ ? map_->landmarks.bound(bounds_, to) : 0);
    open_.push(before + length + estimate, size32(legs_));
    legs_.push_back({from, to, before + length});
}

/// An end may lie between a grown obstacle and the true one, from where no line only touches a corner.
void DetourSearch::offer_if_linked(std::uint32_t from, std::uint32_t to) {
    const Point way = Point{node_at(to).at} - node_at(from).at;
    if (is_end(from) || is_end(to) ||
        (hand_of(node_at(from), way) != Hand::none && hand_of(node_at(to), way) != Hand::none)) {
        offer(from, to, length_of(way));
    }
}

void DetourSearch::add_side_links(std::uint32_t node, Place place) {
    for (const SeenNode& seen : viewpoint_.all_round(map_->mesh, place, Viewpoint::any_rank)) {
        if (hand_of(node_at(seen.node), seen.way) == Hand::none ||
            hand_of(node_at(node), seen.way) == Hand::none) {
            continue;
        }
        const auto length = static_cast<std::uint32_t>(length_of(seen.way));
        for (const auto& [from, to] : {std::pair{node, seen.node}, std::pair{seen.node, node}}) {
            side_links_.push_back({to, length, visit(from).first_side_link});
            visit(from).first_side_link = size32(side_links_) - 1;
        }
        offer(seen.node, node, length);
    }
}

std::uint32_t DetourSearch::add_node(const Node& node, std::optional<Place> place) {
    const std::uint32_t number = first_added_ + size32(added_);
    added_.push_back(node);
    visits_.resize(std::max<std::size_t>(visits_.size(), number + 1));
    if (place) {
        add_side_links(number, *place);
    }
    for (std::uint32_t other = first_added_; other < number; ++other) {
        offer_if_linked(other, number);
    }
    return number;
}

/// A corner that is in another obstacle is kept, since a leg to it is what meets that one.
///
/// The map's walls were grown without regard to it, so they may close a gap that is open. A way through
/// leaves the mesh where an edge of the grown obstacle does, and follows that edge.
void DetourSearch::add_obstacle(std::uint32_t obstacle) {
    is_met_[obstacle] = 1;
    const auto add = [this](const Node& node) {
        const std::optional<Place> place = map_->mesh.locate(node.at);
        if (place || (clamp_to_world(node.at) == node.at && map_->walls().is_free({node.at, map_->radius}))) {
            add_node(node, place);
        }
    };
    const std::span<const WallEdge> wall = obstacles_->edges_of(obstacle);
    const std::int64_t distance = Clearances{map_->radius}.path;
    const std::int64_t bulge = most_bulge(distance, distance + wall[0].thickness);
    WorkLimit work;
    const std::span<const GrownPoint> grown = grower_.grow(wall, distance, {map_->walls(), *obstacles_}, work);
    for (std::size_t i = 0; i < grown.size(); ++i) {
        const Segment edge{grown[i].at, grown[(i + 1) % grown.size()].at};
        const Node node{edge.from, grown[(i + grown.size() - 1) % grown.size()].at - edge.from,
                        edge.to - edge.from};
        if (cross(Point{node.after}, node.before) <= 0 && edge.from != edge.to) {
            add(node);
        }
        // With a wall on one side alone, a way may leave in any direction.
        const auto add_stop = [&](Vec2 at) { add({at, {}, node.after}); };
        map_->mesh.visit_crossings(edge, add_stop);
        // An end that lies inside the grown obstacle steps straight out of it.
        for (const Vec2 end : {added_[0].at, aim_}) {
            if (side_of(edge.from, edge.to, end) < 0) {
                const WallEdge side = wall_edge(edge);
                const Point local = side.to_local(end);
                if (side.is_beside(local) && -local.y <= bulge) {
                    add_stop((side.offset_from(end) + end).saturated());
                }
            }
        }
    }
}

void DetourSearch::expand(std::uint32_t node) {
    for (std::uint32_t link = visit(node).first_side_link; link != no_index; link = side_links_[link].next) {
        offer(node, side_links_[link].to, side_links_[link].length);
    }
    if (node < first_added_) {
        for (const Link& link : map_->graph.links_of(node)) {
            offer(node, link.to, link.length);
        }
        return;
    }
    for (std::uint32_t other = first_added_; other < first_added_ + added_.size(); ++other) {
        offer_if_linked(node, other);
    }
}

void DetourSearch::run(bool stops_at_goal) {
    while (!open_.empty() && !(stops_at_goal && visit(goal_).cost != INT64_MAX)) {
        const Leg leg = legs_[open_.pop()];
        // A goal may be so near to a wall that only a move away from it is clear.
        const auto [from, to] = is_end(leg.to) ? std::pair{leg.to, leg.from} : std::pair{leg.from, leg.to};
        const MovingBody disc{node_at(from).at, node_at(to).at, map_->radius};
        if (leg.cost >= visit(leg.to).cost ||
            (std::min(leg.from, leg.to) >= first_added_ && !is_clear(map_->walls(), disc))) {
            continue;
        }
        if (const std::optional<WallHit> hit = first_hit(*obstacles_, disc)) {
            if (is_met_[hit->wall] == 0) {
                add_obstacle(hit->wall);
            }
            continue;
        }
        visit(leg.to).cost = leg.cost;
        visit(leg.to).parent = leg.from;
        expand(leg.to);
    }
}

bool DetourSearch::search(const PreparedMap& map, const WallSet& obstacles, Place from, Place to) {
    map_ = &map;
    obstacles_ = &obstacles;
    first_added_ = size32(map.mesh.nodes());
    if (++search_ == 0) {
        visits_.clear();
        search_ = 1;
    }
    added_.clear();
    side_links_.clear();
    legs_.clear();
    open_.clear();
    is_met_.assign(obstacles.wall_count(), 0);

    aim_ = to.point;
    const std::uint32_t start = add_node({from.point}, from);
    goal_ = add_node({to.point}, to);
    // Obstacles only make a way longer, so the bounds without them hold.
    bounds_ = {};
    for (const SeenNode& seen : viewpoint_.all_round(map.mesh, to, Viewpoint::any_rank)) {
        map.landmarks.add_last_leg(bounds_, seen.node, length_of(seen.way));
    }
    visit(start).cost = 0;
    expand(start);
    run(true);
    return visit(goal_).cost != INT64_MAX;
}

bool DetourSearch::search_on(Place to) {
    goal_ = add_node({to.point}, to);
    run(false);
    return visit(goal_).cost != INT64_MAX;
}

void DetourSearch::add_corners(std::vector<Waypoint>& path) const {
    const auto first = static_cast<std::ptrdiff_t>(path.size());
    for (std::uint32_t node = visits_[goal_].parent; node != first_added_; node = visits_[node].parent) {
        path.push_back({node_at(node).at, node < first_added_ ? map_->mesh.shown(node) : node_at(node).at});
    }
    std::reverse(path.begin() + first, path.end());
}

} // namespace lockhit::detail
