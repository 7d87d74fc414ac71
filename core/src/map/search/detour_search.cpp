#include "map/search/detour_search.hpp"

namespace lockhit::detail {
namespace {

constexpr int tie_bits = 8;
/// One with more is found sooner in the tree.
constexpr std::size_t most_edges_of_a_blocker = 16;
constexpr std::int64_t most_corners = 8'192;

/// The length, with low bits that decide between ways which round alike, and that no mirror changes. It is
/// a little long, so that no rounding makes two legs in line cheaper than one.
std::int64_t cost_of(Point way) {
    return (length_of(way) + 2) << tie_bits | static_cast<std::int64_t>(squared(way) % 251);
}

} // namespace

bool DetourSearch::may_give_up(const PreparedMap& map, const WallSet& obstacles) {
    const std::int64_t distance = Clearances{map.radius}.path;
    std::int64_t corners = 0;
    for (std::uint32_t obstacle = 0; obstacle < obstacles.wall_count() && corners <= most_corners;
         ++obstacle) {
        const std::span<const WallEdge> wall = obstacles.edges_of(obstacle);
        corners += size32(wall) + sides_of_arc(distance, distance + wall[0].thickness);
    }
    return corners > most_corners;
}

DetourSearch::Visit& DetourSearch::visit(std::uint32_t node) {
    Visit& state = visits_[node];
    if (state.search != search_) {
        state = {search_};
    }
    return state;
}

Vec2 DetourSearch::point_of(std::uint32_t node) const {
    return node < first_added_ ? map_->mesh.nodes()[node].at : added_[node - first_added_].node.at;
}

bool DetourSearch::is_end(std::uint32_t node) const {
    return node >= first_added_ && added_[node - first_added_].obstacle == no_index;
}

void DetourSearch::offer(std::uint32_t from, std::uint32_t to) {
    // A search with more legs than the heap can number gives up.
    if (visit(from).cost >= visit(to).cost || (is_end(from) && from != first_added_) ||
        legs_.size() >> MinHeap::number_bits != 0) {
        return;
    }
    const std::int64_t cost = visit(from).cost + cost_of(Point{point_of(to)} - point_of(from));
    if (cost < visit(to).cost) {
        const std::int64_t estimate =
            std::max(length_of(Point{point_of(goal_)} - point_of(to)),
                     to < first_added_ && !is_limited_ ? map_->landmarks.bound(bounds_, to) : 0);
        open_.push((cost >> tie_bits) + estimate, size32(legs_));
        legs_.push_back({from, to, cost});
    }
}

/// An end or a stop may lie just inside a grown obstacle, from where no line only touches a corner of that.
void DetourSearch::offer_if_linked(std::uint32_t from, std::uint32_t to) {
    const auto& [one, obstacle] = added_[from - first_added_];
    const auto& [other, other_obstacle] = added_[to - first_added_];
    const Point way = Point{other.at} - one.at;
    if (obstacle == no_index || other_obstacle == no_index ||
        (obstacle == other_obstacle && (one.before == Vec2{} || other.before == Vec2{})) ||
        (hand_of(one, way) != Hand::none && hand_of(other, way) != Hand::none)) {
        offer(from, to);
    }
}

void DetourSearch::add_side_links(std::uint32_t node, Place place) {
    const Node& own = added_[node - first_added_].node;
    for (const SeenNode& seen : own.before == Vec2{}
                                    ? viewpoint_.all_round(map_->mesh, place, Viewpoint::any_rank)
                                    : viewpoint_.along(map_->mesh, own, place.triangle)) {
        if (node == goal_) {
            // Obstacles only make a way longer, so the bounds without them hold.
            map_->landmarks.add_last_leg(bounds_, seen.node, length_of(seen.way));
        }
        if (hand_of(map_->mesh.nodes()[seen.node], seen.way) == Hand::none ||
            hand_of(own, seen.way) == Hand::none) {
            continue;
        }
        for (const auto& [from, to] : {std::pair{node, seen.node}, std::pair{seen.node, node}}) {
            side_links_.push_back({to, visit(from).first_side_link});
            visit(from).first_side_link = size32(side_links_) - 1;
        }
        offer(seen.node, node);
    }
}

std::uint32_t DetourSearch::add_node(const Added& added, std::optional<Place> place) {
    const std::uint32_t number = first_added_ + size32(added_);
    added_.push_back(added);
    visits_.resize(std::max<std::size_t>(visits_.size(), number + 1));
    if (place) {
        add_side_links(number, *place);
    }
    for (const std::uint32_t other : live_) {
        if (visit(other).cost != INT64_MAX) {
            offer_if_linked(other, number);
        }
    }
    live_.push_back(number);
    return number;
}

bool DetourSearch::buries(const WallEdge& edge, Vec2 point) const {
    return is_met_[edge.wall] != 0 && edge.is_within(point, Clearances{map_->radius}.free + edge.thickness);
}

/// One that is in an obstacle which has not been met is kept, since a leg to it is what meets that.
void DetourSearch::add_if_free(const Added& added) {
    const Vec2 at = added.node.at;
    bool is_free = clamp_to_world(at) == at;
    obstacles_->visit_along(at, at, map_->radius.raw(),
                            [&](const WallEdge& edge) { return is_free = is_free && !buries(edge, at); });
    const std::optional<Place> place = is_free ? map_->mesh.locate(at) : std::nullopt;
    if (place || (is_free && map_->walls().is_free({at, map_->radius}))) {
        add_node(added, place);
    }
}

/// The map's walls were grown without regard to it, so they may close a gap that is open. A way through
/// leaves the mesh where an edge of the grown obstacle does, and follows that edge.
void DetourSearch::add_obstacle(std::uint32_t obstacle) {
    is_met_[obstacle] = 1;
    const std::span<const WallEdge> wall = obstacles_->edges_of(obstacle);
    std::erase_if(live_, [&](std::uint32_t node) {
        return !is_end(node) && std::any_of(wall.begin(), wall.end(), [&](const WallEdge& edge) {
            return buries(edge, point_of(node));
        });
    });
    const std::int64_t distance = Clearances{map_->radius}.path;
    const std::int64_t bulge = most_bulge(distance, distance + wall[0].thickness) + 16;
    WorkLimit work;
    const std::span<const GrownPoint> grown =
        grower_.grow(wall, distance, {map_->walls(), *obstacles_}, work);
    corners_met_ += size32(grown);
    for (std::size_t i = 0; i < grown.size(); ++i) {
        const Segment edge{grown[i].at, grown[(i + 1) % grown.size()].at};
        const Node node{edge.from, grown[(i + grown.size() - 1) % grown.size()].at - edge.from,
                        edge.to - edge.from};
        if (cross(Point{node.after}, node.before) <= 0 && edge.from != edge.to) {
            add_if_free({node, obstacle});
        }
        // With a wall on one side alone, a way may leave a stop in any direction.
        const auto add_stop = [&](Vec2 at) { add_if_free({{at, {}, node.after}, obstacle}); };
        map_->mesh.visit_crossings(edge, add_stop);
        // An end that lies inside the grown obstacle steps straight out of it.
        for (const Vec2 end : {point_of(first_added_), point_of(goal_)}) {
            if (side_of(edge.from, edge.to, end) < 0) {
                const WallEdge side = wall_edge(edge);
                if (const Point local = side.to_local(end); side.is_beside(local) && -local.y <= bulge) {
                    add_stop((side.offset_from(end) + end).saturated());
                }
            }
        }
    }
}

/// Which obstacles a search meets depends on the landmarks, and the corners of any that the way passes may
/// shorten it. With all of those, a mirrored search finds the mirrored way.
bool DetourSearch::add_obstacles_by_way() {
    const std::size_t before = added_.size();
    const std::int64_t distance = Clearances{map_->radius}.path;
    for (std::uint32_t node = goal_; node != first_added_; node = visits_[node].parent) {
        const Point end = point_of(visits_[node].parent);
        obstacles_->visit_along(point_of(node), end, distance + 2 * most_bulge(distance, INT32_MAX),
                                [&](const WallEdge& edge) {
                                    if (is_met_[edge.wall] == 0) {
                                        add_obstacle(edge.wall);
                                    }
                                    return true;
                                });
    }
    return added_.size() != before;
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
    for (const std::uint32_t other : live_) {
        offer_if_linked(node, other);
    }
}

void DetourSearch::take(Leg leg) {
    // A goal may be so near to a wall that only a move away from it is clear.
    const auto [from, to] = is_end(leg.to) ? std::pair{leg.to, leg.from} : std::pair{leg.from, leg.to};
    const MovingBody disc{point_of(from), point_of(to), map_->radius};
    const auto is_blocked_again = [&](std::uint32_t node) {
        const std::uint32_t blocker = visit(node).blocker;
        return blocker != no_index && is_in_the_way(obstacles_->edges_of(blocker), disc);
    };
    if (leg.cost >= visit(leg.to).cost || is_blocked_again(from) || is_blocked_again(to) ||
        (std::min(from, to) >= first_added_ && !is_clear(map_->walls(), disc))) {
        return;
    }
    if (const std::uint32_t hit = known_or_first_hit(*obstacles_, disc, is_met_); hit == no_index) {
        visit(leg.to).cost = leg.cost;
        visit(leg.to).parent = leg.from;
        expand(leg.to);
    } else if (is_met_[hit] == 0) {
        add_obstacle(hit);
    } else if (obstacles_->edges_of(hit).size() <= most_edges_of_a_blocker) {
        visit(from).blocker = hit;
        visit(to).blocker = hit;
    }
}

DetourSearch::Outcome DetourSearch::run(std::int64_t legs) {
    do {
        while (!open_.empty() && open_.least_cost() <= visit(goal_).cost >> tie_bits) {
            if (is_limited_ && corners_met_ > most_corners) {
                return visit(goal_).cost != INT64_MAX ? Outcome::found : Outcome::given_up;
            }
            if (--legs < 0) {
                return Outcome::unfinished;
            }
            take(legs_[open_.pop()]);
        }
    } while (visit(goal_).cost != INT64_MAX && !is_limited_ && add_obstacles_by_way());
    return visit(goal_).cost != INT64_MAX ? Outcome::found : Outcome::cut_off;
}

void DetourSearch::aim_at(Place goal) {
    std::erase(live_, goal_);
    legs_.clear();
    bounds_ = {};
    goal_ = first_added_ + size32(added_);
    add_node({{goal.point}}, goal);
}

void DetourSearch::begin(const PreparedMap& map, const WallSet& obstacles, Place from, Place to,
                         bool is_limited) {
    map_ = &map;
    obstacles_ = &obstacles;
    start_ = from;
    is_limited_ = is_limited;
    corners_met_ = 0;
    first_added_ = size32(map.mesh.nodes());
    goal_ = no_index;
    if (++search_ == 0) {
        visits_.clear();
        search_ = 1;
    }
    added_.clear();
    live_.clear();
    side_links_.clear();
    open_.clear();
    is_met_.assign(obstacles.wall_count(), 0);

    const std::uint32_t start = add_node({{from.point}}, from);
    aim_at(to);
    visit(start).cost = 0;
    expand(start);
}

Place DetourSearch::add_corners_towards(Vec2 aim, std::vector<Waypoint>& path) const {
    const auto rank = [&](std::uint32_t node) {
        return std::pair{squared(Point{point_of(node)} - aim), visits_[node].cost};
    };
    std::uint32_t nearest = first_added_;
    Place end = start_;
    for (std::uint32_t node = 0; node < first_added_ + size32(added_); ++node) {
        if (visits_[node].search == search_ && visits_[node].cost != INT64_MAX &&
            rank(node) < rank(nearest)) {
            if (const std::optional<Place> place =
                    map_->mesh.locate(point_of(node), map_->mesh.region_of(start_.triangle))) {
                nearest = node;
                end = *place;
            }
        }
    }
    add_way(nearest, path);
    return end;
}

void DetourSearch::add_way(std::uint32_t last, std::vector<Waypoint>& path) const {
    const auto first = static_cast<std::ptrdiff_t>(path.size());
    for (std::uint32_t node = last; node != first_added_; node = visits_[node].parent) {
        path.push_back({point_of(node), node < first_added_ ? map_->mesh.shown(node) : point_of(node)});
    }
    std::reverse(path.begin() + first, path.end());
}

} // namespace lockhit::detail
