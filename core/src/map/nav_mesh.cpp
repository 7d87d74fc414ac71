#include "map/nav_mesh.hpp"

#include "map/free_space.hpp"
#include "map/map_data.hpp"

namespace lockhit::detail {
namespace {

constexpr std::size_t most_grown_corners = 1'000'000;

/// The walls grown by the radius, and the world as ground. For a body with no radius, it also lists in
/// `corners` where the grown corners came from.
std::vector<Border> grown_borders(const WallSet& walls, Fixed radius, std::vector<GrownPoint>& corners,
                                  WorkLimit& work) {
    std::vector<Border> borders;
    add_borders(Wall::box({-world_limit, -world_limit}, {world_limit, world_limit}).points, {.ground = 1},
                borders);
    WallGrower grower;
    Loop loop;
    for (std::uint32_t wall = 0; wall < walls.wall_count() && !work.is_passed(); ++wall) {
        loop.clear();
        for (const GrownPoint& point :
             grower.grow(walls.edges_of(wall), Clearances{radius}.path, {walls, no_walls()}, work)) {
            loop.push_back(point.at);
            if (radius == Fixed{} && no_longer_than(Point{point.at} - point.corner, 16)) {
                corners.push_back(point);
            }
        }
        add_borders(loop, {.walls = 1}, borders);
        if (borders.size() > most_grown_corners) {
            work.give_up();
            return {};
        }
    }
    std::sort(corners.begin(), corners.end(), [](const GrownPoint& a, const GrownPoint& b) {
        return a.at != b.at ? comes_before(a.at, b.at) : comes_before(a.corner, b.corner);
    });
    return borders;
}

} // namespace

std::optional<NavMesh> NavMesh::build(const WallSet& walls, Fixed radius, WorkLimit& work) {
    std::vector<GrownPoint> corners;
    std::vector<Border> outline;
    for (const Loop& loop : outline_of_free_space(grown_borders(walls, radius, corners, work),
                                                  {.walls = walls.is_walled_in() ? 1 : 0}, work)) {
        add_borders(loop, {.ground = 1}, outline);
    }
    NavMesh made{Triangulation{outline, work}};
    if (work.is_passed()) {
        return std::nullopt;
    }
    made.number_regions(free_triangles(made.mesh_, outline, {}));
    made.find_nodes(corners);
    made.link_exits();
    made.find_pockets();
    made.build_hints();
    return made;
}

void NavMesh::number_regions(const std::vector<bool>& is_free) {
    regions_.assign(is_free.size(), no_index);
    std::vector<std::uint32_t> waiting;
    const auto claim = [&](std::uint32_t triangle) {
        if (is_free[triangle] && regions_[triangle] == no_index) {
            regions_[triangle] = region_count_;
            waiting.push_back(triangle);
        }
    };
    for (std::uint32_t first = 0; first < is_free.size(); ++first) {
        claim(first);
        const bool is_new = !waiting.empty();
        while (!waiting.empty()) {
            const std::uint32_t triangle = waiting.back();
            waiting.pop_back();
            for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
                if (is_wall(edge)) {
                    outline_.push_back(edge);
                    outline_tree_.add({mesh_.start_of(edge), mesh_.end_of(edge)});
                } else {
                    claim(mesh_.twin_of(edge) / 3);
                }
            }
        }
        region_count_ += is_new ? 1 : 0;
    }
    outline_tree_.build();
}

void NavMesh::find_nodes(std::span<const GrownPoint> corners) {
    node_at_.assign(mesh_.edge_count(), no_index);
    for (const std::uint32_t first : outline_) {
        std::uint32_t last = first;
        while (!is_wall(previous_edge(last))) {
            last = mesh_.twin_of(previous_edge(last));
        }
        const Vec2 at = mesh_.start_of(first);
        const Node node{at, mesh_.start_of(previous_edge(last)) - at, mesh_.end_of(first) - at};
        if (cross(Point{node.after}, node.before) > 0) {
            continue;
        }
        for (std::uint32_t edge = first; node_at_[last] == no_index;
             edge = mesh_.twin_of(previous_edge(edge))) {
            node_at_[edge] = size32(nodes_);
        }
        const auto corner =
            std::partition_point(corners.begin(), corners.end(),
                                 [at](const GrownPoint& each) { return comes_before(each.at, at); });
        nodes_.push_back(node);
        first_edges_.push_back(first);
        shown_.push_back(corner != corners.end() && corner->at == at ? corner->corner : at);
    }
}

void NavMesh::link_exits() {
    exits_.resize(mesh_.edge_count());
    for (std::uint32_t edge = 0; edge < exits_.size(); ++edge) {
        if (regions_[edge / 3] != no_index && !is_wall(edge)) {
            const std::uint32_t twin = mesh_.twin_of(edge);
            const std::uint32_t left = previous_edge(twin);
            exits_[edge] = {mesh_.start_of(left), node_at_[left], next_edge(twin), left, {}};
        }
    }
}

/// Peels off triangles that have one neighbour left, and then ranks them in the reverse order.
void NavMesh::find_pockets() {
    const std::uint32_t count = size32(regions_);
    std::vector<std::uint32_t> mouths(count, no_index);
    std::vector<std::uint32_t> sizes(count, 1);
    std::vector<std::uint32_t> peeled;
    const auto only_way_out = [&](std::uint32_t triangle) {
        std::uint32_t way = no_index;
        int ways = 0;
        for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            if (exits_[edge].pocket.count != 0 && mouths[mesh_.twin_of(edge) / 3] == no_index) {
                way = edge;
                ++ways;
            }
        }
        return ways == 1 && mouths[triangle] == no_index ? way : no_index;
    };
    const auto peel = [&](std::uint32_t triangle) {
        if (const std::uint32_t way = only_way_out(triangle); way != no_index) {
            mouths[triangle] = mesh_.twin_of(way);
            sizes[mouths[triangle] / 3] += sizes[triangle];
            peeled.push_back(triangle);
        }
    };
    for (std::uint32_t triangle = 0; triangle < count; ++triangle) {
        peel(triangle);
    }
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t next = 0; next < peeled.size(); ++next) {
        peel(mouths[peeled[next]] / 3);
    }

    ranks_.resize(count);
    std::vector<std::uint32_t> next_ranks(count);
    for (std::uint32_t triangle = 0, rank = 0; triangle < count; ++triangle) {
        ranks_[triangle] = rank;
        next_ranks[triangle] = rank + 1;
        rank += mouths[triangle] == no_index ? sizes[triangle] : 0;
    }
    for (auto each = peeled.rbegin(); each != peeled.rend(); ++each) {
        ranks_[*each] = next_ranks[mouths[*each] / 3];
        next_ranks[*each] = ranks_[*each] + 1;
        next_ranks[mouths[*each] / 3] += sizes[*each];
        exits_[mouths[*each]].pocket = {ranks_[*each], sizes[*each]};
    }

    node_pockets_.assign(nodes_.size(), {0, 0});
    for (std::uint32_t edge = 0; edge < node_at_.size(); ++edge) {
        const Pocket pocket = mouths[edge / 3] == no_index ? Pocket{} : exits_[mouths[edge / 3]].pocket;
        if (node_at_[edge] != no_index && pocket.count > node_pockets_[node_at_[edge]].count) {
            node_pockets_[node_at_[edge]] = pocket;
        }
    }
}

void NavMesh::build_hints() {
    Point low{world_limit.raw(), world_limit.raw()};
    Point high = -low;
    for (const std::uint32_t edge : outline_) {
        if (const Vec2 at = mesh_.start_of(edge); abs(at.x) != world_limit || abs(at.y) != world_limit) {
            low = {std::min<std::int64_t>(low.x, at.x.raw()), std::min<std::int64_t>(low.y, at.y.raw())};
            high = {std::max<std::int64_t>(high.x, at.x.raw()), std::max<std::int64_t>(high.y, at.y.raw())};
        }
    }
    hint_origin_ = low;
    const Point extent{std::max<std::int64_t>(high.x - low.x, 0), std::max<std::int64_t>(high.y - low.y, 0)};
    do {
        ++hint_shift_;
        hint_size_ = {(extent.x >> hint_shift_) + 1, (extent.y >> hint_shift_) + 1};
    } while (hint_size_.x * hint_size_.y > 4 * std::int64_t{size32(outline_)} + 1);
    std::int64_t steps = 0;
    for (std::int64_t cell = 0; cell < hint_size_.x * hint_size_.y; ++cell) {
        const Point centre{(2 * (cell % hint_size_.x) + 1) << (hint_shift_ - 1),
                           (2 * (cell / hint_size_.x) + 1) << (hint_shift_ - 1)};
        const std::int64_t beside = cell - (cell % hint_size_.x == 0 ? hint_size_.x : 1);
        hints_.push_back(mesh_.walk_to(clamp_to_world((low + centre).saturated()),
                                       beside < 0 ? 0 : hints_[static_cast<std::size_t>(beside)], steps));
    }
}

std::size_t NavMesh::hint_for(Vec2 point) const {
    const Point offset = Point{point} - hint_origin_;
    return static_cast<std::size_t>(std::clamp<std::int64_t>(offset.y >> hint_shift_, 0, hint_size_.y - 1) *
                                        hint_size_.x +
                                    std::clamp<std::int64_t>(offset.x >> hint_shift_, 0, hint_size_.x - 1));
}

std::optional<Place> NavMesh::locate(Vec2 point, std::uint32_t region) const {
    if (clamp_to_world(point) != point) {
        return std::nullopt;
    }
    std::int64_t steps = 0;
    const std::uint32_t triangle = mesh_.walk_to(point, hints_[hint_for(point)], steps);
    const auto is_wanted = [&](std::uint32_t each) {
        return regions_[each] != no_index && (region == no_index || regions_[each] == region);
    };
    if (is_wanted(triangle)) {
        return Place{point, triangle};
    }
    // On an edge or a corner, it is in other triangles too.
    for (std::uint32_t first = 3 * triangle; first < 3 * triangle + 3; ++first) {
        const std::uint32_t twin = mesh_.twin_of(first);
        if (side_of(mesh_.start_of(first), mesh_.end_of(first), point) == 0 && is_wanted(twin / 3)) {
            return Place{point, twin / 3};
        }
        for (std::uint32_t edge = first; mesh_.start_of(first) == point;) {
            if (edge = mesh_.twin_of(previous_edge(edge)); is_wanted(edge / 3)) {
                return Place{point, edge / 3};
            }
            if (edge == first) {
                break;
            }
        }
    }
    return std::nullopt;
}

std::size_t NavMesh::bytes() const {
    return mesh_.bytes() + bytes_in(regions_) + bytes_in(ranks_) + bytes_in(node_at_) + bytes_in(exits_) +
           bytes_in(nodes_) + bytes_in(first_edges_) + bytes_in(node_pockets_) + bytes_in(shown_) +
           bytes_in(outline_) + outline_tree_.bytes() + bytes_in(hints_);
}

} // namespace lockhit::detail
