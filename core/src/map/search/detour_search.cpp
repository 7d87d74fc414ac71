#include "map/search/detour_search.hpp"

namespace lockhit::detail {
namespace {

constexpr int tie_bits = 8;
constexpr std::array<Wedge, 4> quarters{
    {{{1, 0}, {0, 1}}, {{0, 1}, {-1, 0}}, {{-1, 0}, {0, -1}}, {{0, -1}, {1, 0}}}};

/// The length, with low bits that decide between ways which round alike, and that no mirror changes. It is
/// a little long, so that no rounding makes two legs in line cheaper than one.
std::int64_t cost_of(Point way) {
    return (length_of(way) + 2) << tie_bits | static_cast<std::int64_t>(squared(way) % 251);
}

} // namespace

void DetourSearch::begin(GrownObstacles& grown) {
    grown_ = &grown;
    map_ = &grown.map();
    map_nodes_ = size32(map_->mesh.nodes());
    if (search_ > UINT32_MAX / 2) {
        visits_.clear();
        search_ = 0;
    }
    first_search_ = search_ + 1;
    seen_from_.assign(grown.obstacles().edge_count(), no_index);
}

void DetourSearch::set_off(Place from, Place to) {
    ++search_;
    open_.clear();
    start_ = add_end(from.point);
    goal_ = add_end(to.point);
    // Obstacles only make a way longer, so the bounds without them hold.
    bounds_ = {};
    for (const SeenNode& seen : viewpoint_.all_round(map_->mesh, to, Viewpoint::any_rank)) {
        map_->landmarks.add_last_leg(bounds_, seen.node, length_of(seen.way));
    }
    arrive({length_of(Point{to.point} - from.point), 0, no_index, start_.node});
    for (std::uint32_t step = start_.node + 1; step < start_.end_of_steps; ++step) {
        offer(start_.node, step);
    }
}

DetourSearch::Outcome DetourSearch::run(std::int64_t legs) {
    while (!open_.empty() && open_[0].least <= cost_to(goal_.node) >> tie_bits) {
        if (--legs < 0) {
            return Outcome::unfinished;
        }
        const Leg leg = open_[0];
        std::pop_heap(open_.begin(), open_.end());
        open_.pop_back();
        if (leg.to == no_index) {
            if (leg.cost == cost_to(leg.from)) {
                offer_obstacles(leg.from, leg.least, leg.least);
            }
        } else if (leg.cost < cost_to(leg.to) && is_open(leg.from, leg.to)) {
            arrive(leg);
        }
    }
    return cost_to(goal_.node) != INT64_MAX ? Outcome::found : Outcome::cut_off;
}

void DetourSearch::add_corners(std::vector<Waypoint>& path) const {
    const auto first = static_cast<std::ptrdiff_t>(path.size());
    for (std::uint32_t node = visits_[goal_.node].parent; node != start_.node; node = visits_[node].parent) {
        const Vec2 at = node_of(node).at;
        path.push_back({at, node < map_nodes_ ? map_->mesh.shown(node) : at});
    }
    std::reverse(path.begin() + first, path.end());
}

bool DetourSearch::is_plainly_joined_to(Place place) const {
    bool is_joined = false;
    const WallSet& obstacles = grown_->obstacles();
    obstacles.tree().visit_near(
        place.point, grown_->margin_for(obstacles.most_thickness()), [&](std::uint32_t edge) {
            is_joined = has_seen(edge) && (any_leads_to(grown_->piece_of(edge), place.point) ||
                                           leads_to(seen_from_[edge], place.point));
            return !is_joined;
        });
    return is_joined;
}

bool DetourSearch::is_joined_to(Place place) {
    for (const Wedge& quarter : quarters) {
        lookout_.begin(*grown_, {place.point, quarter});
        while (const std::optional<Lookout::Sighting> seen = lookout_.next()) {
            if (any_leads_to(seen->piece, place.point)) {
                return true;
            }
        }
    }
    for (std::uint32_t node = start_.node; node < start_.end_of_steps; ++node) {
        if (leads_to(node, place.point)) {
            return true;
        }
    }
    const std::span<const SeenNode> seen = viewpoint_.all_round(map_->mesh, place, Viewpoint::any_rank);
    return std::any_of(seen.begin(), seen.end(),
                       [&](const SeenNode& each) { return leads_to(each.node, place.point); });
}

bool DetourSearch::leads_to(std::uint32_t node, Vec2 point) const {
    return cost_to(node) != INT64_MAX &&
           Barriers{map_->walls(), grown_->obstacles()}.is_clear({point, node_of(node).at, map_->radius});
}

bool DetourSearch::any_leads_to(const GrownObstacles::Piece& piece, Vec2 point) const {
    for (std::uint32_t i = 0; i < piece.point_count(); ++i) {
        if (leads_to(map_nodes_ + piece.point(i), point)) {
            return true;
        }
    }
    for (std::uint32_t stop = piece.first_stop; stop < piece.end_of_stops; ++stop) {
        if (leads_to(map_nodes_ + stop, point)) {
            return true;
        }
    }
    return false;
}

DetourSearch::End DetourSearch::add_end(Vec2 point) {
    const std::uint32_t node = map_nodes_ + grown_->add_end(point);
    return {node, map_nodes_ + grown_->size()};
}

/// Nothing is cheaper than a node that an earlier search came to.
std::int64_t DetourSearch::cost_to(std::uint32_t node) const {
    if (node >= visits_.size() || visits_[node].search < first_search_) {
        return INT64_MAX;
    }
    return visits_[node].search == search_ ? visits_[node].cost : 0;
}

const Node& DetourSearch::node_of(std::uint32_t node) const {
    return node < map_nodes_ ? map_->mesh.nodes()[node] : (*grown_)[node - map_nodes_].node;
}

bool DetourSearch::is_stop(std::uint32_t node) const {
    return node >= map_nodes_ && (*grown_)[node - map_nodes_].kind == GrownObstacles::Kind::stop;
}

DetourSearch::Wedges DetourSearch::wedges_of(std::uint32_t node) const {
    if (is_stop(node)) {
        return {quarters, quarters.size()};
    }
    const Node& corner = node_of(node);
    const Point way = Point{corner.at} - node_of(visits_[node].parent).at;
    const Hand hand = hand_of(corner, way);
    if (hand == Hand::none) {
        return {{Wedge{corner.after, -corner.before}, Wedge{-corner.after, corner.before}}, 2};
    }
    return {{hand == Hand::right ? Wedge{corner.after, way} : Wedge{way, corner.before}}, 1};
}

bool DetourSearch::is_open(std::uint32_t from, std::uint32_t to) const {
    // A goal may be so near to a wall that only a move away from it is clear.
    const MovingBody disc = to == goal_.node ? MovingBody{node_of(to).at, node_of(from).at, map_->radius}
                                             : MovingBody{node_of(from).at, node_of(to).at, map_->radius};
    // A leg to one of the map's nodes was found on the mesh.
    return (to < map_nodes_ || is_clear(map_->walls(), disc)) && is_clear(grown_->obstacles(), disc);
}

/// Its `least` is known only if it is the cheapest way there so far.
DetourSearch::Leg DetourSearch::leg_between(std::uint32_t from, std::uint32_t to) const {
    const Point end = node_of(to).at;
    const std::int64_t cost = visits_[from].cost + cost_of(end - node_of(from).at);
    if (cost >= cost_to(to)) {
        return {-1};
    }
    const std::int64_t rest = std::max(length_of(end - node_of(goal_.node).at),
                                       to < map_nodes_ ? map_->landmarks.bound(bounds_, to) : 0);
    return {(cost >> tie_bits) + rest, cost, from, to};
}

void DetourSearch::push(const Leg& leg) {
    open_.push_back(leg);
    std::push_heap(open_.begin(), open_.end());
}

void DetourSearch::offer(std::uint32_t from, std::uint32_t to) {
    if (const Leg leg = leg_between(from, to); leg.least >= 0) {
        push(leg);
    }
}

void DetourSearch::offer_map_nodes(std::uint32_t node) {
    const NavMesh& mesh = map_->mesh;
    const Vec2 at = node_of(node).at;
    if (node < map_nodes_) {
        const Point way = Point{at} - node_of(visits_[node].parent).at;
        const Hand hand = hand_of(node_of(node), way);
        for (const Link& link :
             map_->graph.links_of(node, hand).first(map_->graph.onward_count(mesh, node, hand, way))) {
            offer(node, link.to);
        }
        return;
    }
    const std::optional<Place> place = map_nodes_ != 0 ? mesh.locate(at) : std::nullopt;
    if (!place) {
        return;
    }
    const Wedges wedges = wedges_of(node);
    for (const SeenNode& seen : wedges.count == 1 ? viewpoint_.within(mesh, *place, wedges.items[0])
                                                  : viewpoint_.all_round(mesh, *place, Viewpoint::any_rank)) {
        if (hand_of(mesh.nodes()[seen.node], seen.way) != Hand::none &&
            std::any_of(wedges.begin(), wedges.end(),
                        [&](const Wedge& each) { return each.holds(seen.way); })) {
            offer(node, seen.node);
        }
    }
}

/// It offers the legs whose `least` is over `offered`, and not far over that of the present leg. The rest
/// wait until the search gets that far, so that in open country it does not look at all that is in view.
void DetourSearch::offer_obstacles(std::uint32_t node, std::int64_t least, std::int64_t offered) {
    const Vec2 eye = node_of(node).at;
    const Vec2 goal = node_of(goal_.node).at;
    const std::int64_t straight = length_of(Point{goal} - node_of(start_.node).at);
    const std::int64_t most = least + std::max<std::int64_t>(least - straight, 0) + straight / 64 +
                              2 * std::int64_t{map_->radius.raw()} + Fixed::scale;
    const std::int64_t cost = visits_[node].cost;
    bool is_cut_short = false;
    const auto offer_if_due = [&](std::uint32_t point) {
        const Leg leg = leg_between(node, map_nodes_ + point);
        is_cut_short = is_cut_short || leg.least > most;
        if (leg.least > offered && leg.least <= most) {
            push(leg);
        }
    };
    for (const Wedge& wedge : wedges_of(node)) {
        lookout_.begin(*grown_, {eye, wedge, goal, most - (cost >> tie_bits)});
        while (const std::optional<Lookout::Sighting> seen = lookout_.next()) {
            seen_from_[seen->edge] = has_seen(seen->edge) ? seen_from_[seen->edge] : node;
            const GrownObstacles::Piece& piece = seen->piece;
            // A stop may lie just inside a grown obstacle, from where no line only touches a corner of that.
            const bool takes_any = seen->is_at_eye && is_stop(node);
            for (std::uint32_t i = 0; i < piece.point_count(); ++i) {
                const auto& [corner, kind] = (*grown_)[piece.point(i)];
                const Point way = Point{corner.at} - eye;
                if (kind == GrownObstacles::Kind::corner && way != Point{} &&
                    (takes_any ? wedge.holds(way)
                               : hand_of(corner, way) != Hand::none && lookout_.may_see(way))) {
                    offer_if_due(piece.point(i));
                }
            }
            for (std::uint32_t stop = piece.first_stop; stop < piece.end_of_stops; ++stop) {
                if (seen->is_at_eye || wedge.holds(Point{(*grown_)[stop].node.at} - eye)) {
                    offer_if_due(stop);
                }
            }
        }
        is_cut_short = is_cut_short || lookout_.is_cut_short();
    }
    if (is_cut_short) {
        push({most, cost, node, no_index});
    }
}

void DetourSearch::arrive(const Leg& leg) {
    const std::uint32_t node = leg.to;
    if (node >= visits_.size()) {
        visits_.resize(map_nodes_ + grown_->size());
    }
    visits_[node] = {search_, leg.from, leg.cost};
    if (node == goal_.node) {
        return;
    }
    for (std::uint32_t end = goal_.node; end < goal_.end_of_steps; ++end) {
        if (node >= map_nodes_ || wedges_of(node).items[0].holds(Point{node_of(end).at} - node_of(node).at)) {
            offer(node, end);
        }
    }
    offer_map_nodes(node);
    offer_obstacles(node, leg.least, -1);
}

} // namespace lockhit::detail
