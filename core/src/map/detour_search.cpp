#include "map/detour_search.hpp"

namespace lockhit::detail {
namespace {

constexpr int tie_bits = 8;

/// The length, with low bits that decide between ways which round alike, and that no mirror changes.
std::int64_t cost_of(Point way) {
    return length_of(way) << tie_bits | static_cast<std::int64_t>(squared(way) % 251);
}

} // namespace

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

void DetourSearch::offer(std::uint32_t from, std::uint32_t to) {
    // A search with more legs than the heap can number gives up.
    if (visit(from).cost >= visit(to).cost || (is_end(from) && from != first_added_) ||
        legs_.size() >> MinHeap::number_bits != 0) {
        return;
    }
    const std::int64_t cost = visit(from).cost + cost_of(Point{node_at(to).at} - node_at(from).at);
    if (cost < visit(to).cost) {
        const std::int64_t estimate = std::max(length_of(Point{aim_} - node_at(to).at),
                                               to < first_added_ ? map_->landmarks.bound(bounds_, to) : 0);
        open_.push((cost >> tie_bits) + estimate, size32(legs_));
        legs_.push_back({from, to, cost});
    }
}

/// What is no corner may lie on a grown obstacle or in it, from where no line only touches one.
void DetourSearch::offer_if_linked(std::uint32_t from, std::uint32_t to) {
    const Node& one = node_at(from);
    const Node& other = node_at(to);
    const Point way = Point{other.at} - one.at;
    if (one.before == Vec2{} || other.before == Vec2{} ||
        (hand_of(one, way) != Hand::none && hand_of(other, way) != Hand::none)) {
        offer(from, to);
    }
}

void DetourSearch::add_side_links(std::uint32_t node, Place place) {
    for (const SeenNode& seen : viewpoint_.all_round(map_->mesh, place, Viewpoint::any_rank)) {
        if (hand_of(node_at(seen.node), seen.way) == Hand::none ||
            hand_of(node_at(node), seen.way) == Hand::none) {
            continue;
        }
        for (const auto& [from, to] : {std::pair{node, seen.node}, std::pair{seen.node, node}}) {
            side_links_.push_back({to, visit(from).first_side_link});
            visit(from).first_side_link = size32(side_links_) - 1;
        }
        offer(seen.node, node);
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
    const std::span<const GrownPoint> grown =
        grower_.grow(wall, distance, {map_->walls(), *obstacles_}, work);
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
        offer(node, side_links_[link].to);
    }
    if (node < first_added_) {
        for (const Link& link : map_->graph.links_of(node)) {
            offer(node, link.to);
        }
        return;
    }
    for (std::uint32_t other = first_added_; other < first_added_ + added_.size(); ++other) {
        offer_if_linked(node, other);
    }
}

void DetourSearch::run() {
    // Lengths are rounded down leg by leg, so an estimate may be a few steps too high.
    while (!open_.empty() && open_.least_cost() - 64 <= visit(goal_).cost >> tie_bits) {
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

/// Which obstacles a search meets depends on the landmarks, and the corners of any that the way passes may
/// shorten it. With all of those, a mirrored search finds the mirrored way.
bool DetourSearch::add_obstacles_by_way() {
    const std::size_t before = added_.size();
    const std::int64_t distance = Clearances{map_->radius}.path;
    for (std::uint32_t node = goal_; node != first_added_; node = visits_[node].parent) {
        const Point end = node_at(visits_[node].parent).at;
        obstacles_->visit_along(node_at(node).at, end, distance + 2 * most_bulge(distance, INT32_MAX),
                                [&](const WallEdge& edge) {
                                    if (is_met_[edge.wall] == 0) {
                                        add_obstacle(edge.wall);
                                    }
                                    return true;
                                });
    }
    return added_.size() != before;
}

bool DetourSearch::finish() {
    do {
        run();
    } while (visit(goal_).cost != INT64_MAX && add_obstacles_by_way());
    return visit(goal_).cost != INT64_MAX;
}

void DetourSearch::aim_at(Place goal) {
    aim_ = goal.point;
    // Obstacles only make a way longer, so the bounds without them hold.
    bounds_ = {};
    for (const SeenNode& seen : viewpoint_.all_round(map_->mesh, goal, Viewpoint::any_rank)) {
        map_->landmarks.add_last_leg(bounds_, seen.node, length_of(seen.way));
    }
    goal_ = add_node({goal.point}, goal);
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

    const std::uint32_t start = add_node({from.point}, from);
    aim_at(to);
    visit(start).cost = 0;
    expand(start);
    return finish();
}

bool DetourSearch::search_on(Place to) {
    aim_at(to);
    return finish();
}

void DetourSearch::add_corners(std::vector<Waypoint>& path) const {
    const auto first = static_cast<std::ptrdiff_t>(path.size());
    for (std::uint32_t node = visits_[goal_].parent; node != first_added_; node = visits_[node].parent) {
        path.push_back({node_at(node).at, node < first_added_ ? map_->mesh.shown(node) : node_at(node).at});
    }
    std::reverse(path.begin() + first, path.end());
}

} // namespace lockhit::detail
