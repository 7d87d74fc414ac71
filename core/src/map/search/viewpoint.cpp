#include "map/search/viewpoint.hpp"

#include <bit>

namespace lockhit::detail {
namespace {

/// A hair further counter-clockwise, or clockwise for a `turn` of -1, so that a view which ends there takes
/// in `way` itself.
Way just_past(Point way, std::int64_t turn) {
    const Point unit = direction_of(way);
    return Way{unit + scaled(left_of(unit), turn, 1 << 20)};
}

} // namespace

void Viewpoint::start(const NavMesh& mesh, Vec2 eye) {
    eye_ = eye;
    view_count_ = seen_count_ = 0;
    steps_ = 0;
    // Each corner is seen at most once, and splits at most one view.
    if (const std::size_t most = mesh.outline_.size() + 8; seen_.size() < most) {
        views_.resize(std::bit_ceil(most));
        seen_.resize(most);
    }
}

void Viewpoint::see_start_of(const NavMesh& mesh, std::uint32_t edge) {
    seen_[seen_count_] = {mesh.node_at_[edge], Way{Point{mesh.mesh_.start_of(edge)} - eye_}};
    seen_count_ += mesh.node_at_[edge] != no_index ? 1U : 0U;
}

Viewpoint::View Viewpoint::view_through(const NavMesh& mesh, std::uint32_t edge) const {
    return {edge, Way{Point{mesh.mesh_.start_of(edge)} - eye_}, Way{Point{mesh.mesh_.end_of(edge)} - eye_}};
}

std::span<const SeenNode> Viewpoint::follow_views(const NavMesh& mesh, std::uint32_t rank) {
    const NavMesh::Exit* const exits = mesh.exits_.data();
    // With every bit off, any pocket that holds something passes the test.
    const std::uint32_t mask = rank == any_rank ? 0 : UINT32_MAX;
    const auto is_open = [&](std::uint32_t exit) {
        return ((rank - exits[exit].pocket.first) & mask) < exits[exit].pocket.count;
    };
    const Point eye = eye_;
    View* const views = views_.data();
    SeenNode* const seen = seen_.data();
    std::size_t waiting = 0;
    for (std::size_t i = 0; i < view_count_; ++i) {
        views[waiting] = views[i];
        waiting += is_open(views[i].exit) ? 1U : 0U;
    }
    // It has no branch but the loop's, since which way each goes cannot be foreseen. The views wait in a
    // ring, so that one step need not wait for the result of the last.
    const std::size_t ring = views_.size() - 1;
    std::size_t found = seen_count_;
    std::size_t next = 0;
    for (; next != waiting; ++next) {
        const View view = views[next & ring];
        const NavMesh::Exit& exit = exits[view.exit];
        const Point apex = Point{exit.apex} - eye;
        const Way way{apex};
        const bool reaches_right = cross(Point{view.right}, apex) > 0;
        const bool reaches_left = cross(apex, view.left) > 0;
        seen[found] = {exit.node, way};
        found += static_cast<std::size_t>(reaches_right) & static_cast<std::size_t>(reaches_left) &
                 static_cast<std::size_t>(exit.node != no_index);
        views[waiting & ring] = {exit.left, view.right.or_if(reaches_right, way), view.left};
        waiting += static_cast<std::size_t>(reaches_left) & static_cast<std::size_t>(is_open(exit.left));
        views[waiting & ring] = {exit.right, view.right, view.left.or_if(reaches_left, way)};
        waiting += static_cast<std::size_t>(reaches_right) & static_cast<std::size_t>(is_open(exit.right));
    }
    steps_ = static_cast<std::int64_t>(next);
    return std::span{seen_}.first(found);
}

template <class Look>
void Viewpoint::look_round(const NavMesh& mesh, Place from, const Look& look) {
    start(mesh, from.point);
    std::uint32_t edge = 3 * from.triangle;
    while (edge < 3 * from.triangle + 3 && mesh.mesh_.start_of(edge) != eye_) {
        ++edge;
    }
    if (edge == 3 * from.triangle + 3) {
        for (edge = 3 * from.triangle; edge < 3 * from.triangle + 3; ++edge) {
            see_start_of(mesh, edge);
            look(view_through(mesh, edge));
        }
        return;
    }
    // On a corner, it looks out through the far edge of each triangle that meets there.
    while (!mesh.is_wall(edge)) {
        edge = next_edge(mesh.mesh_.twin_of(edge));
    }
    for (see_start_of(mesh, next_edge(edge));; edge = mesh.mesh_.twin_of(previous_edge(edge))) {
        see_start_of(mesh, previous_edge(edge));
        look(view_through(mesh, next_edge(edge)));
        if (mesh.is_wall(previous_edge(edge))) {
            return;
        }
    }
}

std::span<const SeenNode> Viewpoint::all_round(const NavMesh& mesh, Place from, std::uint32_t rank) {
    look_round(mesh, from, [this](const View& view) { views_[view_count_++] = view; });
    return follow_views(mesh, rank);
}

std::span<const SeenNode> Viewpoint::within(const NavMesh& mesh, Place from, const Wedge& wedge) {
    const Wedge wider{just_past(wedge.right, -1), just_past(wedge.left, 1)};
    if (!is_right_of(wider.right, wider.left)) {
        return all_round(mesh, from, any_rank);
    }
    look_round(mesh, from, [&](const View& view) {
        if (const std::optional<Wedge> both = wider.within({view.right, view.left})) {
            views_[view_count_++] = {view.exit, Way{both->right}, Way{both->left}};
        }
    });
    return follow_views(mesh, any_rank);
}

std::span<const SeenNode> Viewpoint::past(const NavMesh& mesh, std::uint32_t node, Hand hand) {
    const Node& corner = mesh.nodes_[node];
    start(mesh, corner.at);
    std::uint32_t edge = mesh.first_edges_[node];
    if (hand == Hand::right) {
        const Way limit = just_past(-corner.before, 1);
        for (see_start_of(mesh, next_edge(edge));; edge = mesh.mesh_.twin_of(previous_edge(edge))) {
            View& view = views_[view_count_++] = view_through(mesh, next_edge(edge));
            if (cross(Point{view.left}, limit) <= 0) {
                view.left = limit;
                return follow_views(mesh, any_rank);
            }
            see_start_of(mesh, previous_edge(edge));
        }
    }
    while (!mesh.is_wall(previous_edge(edge))) {
        edge = mesh.mesh_.twin_of(previous_edge(edge));
    }
    const Way limit = just_past(-corner.after, -1);
    for (see_start_of(mesh, previous_edge(edge));; edge = next_edge(mesh.mesh_.twin_of(edge))) {
        View& view = views_[view_count_++] = view_through(mesh, next_edge(edge));
        if (cross(Point{limit}, view.right) <= 0) {
            view.right = limit;
            return follow_views(mesh, any_rank);
        }
        see_start_of(mesh, next_edge(edge));
    }
}

} // namespace lockhit::detail
