#include "map/free_space.hpp"

namespace lockhit::detail {
namespace {

Loop without_straight_corners(const Loop& loop) {
    Loop corners;
    for (std::size_t i = 0, size = loop.size(); i < size; ++i) {
        if (!is_straight(loop[(i + size - 1) % size], loop[i], loop[(i + 1) % size])) {
            corners.push_back(loop[i]);
        }
    }
    return corners;
}

} // namespace

std::vector<bool> free_triangles(const Triangulation& mesh, std::span<const Border> borders,
                                 Outside outside) {
    std::uint32_t on_frame = 0;
    while (mesh.twin_of(on_frame) != no_index) {
        ++on_frame;
    }
    std::vector<bool> is_free(mesh.edge_count() / 3);
    std::vector<bool> is_seen(is_free.size());
    is_seen[on_frame / 3] = true;
    for (std::vector<std::pair<std::uint32_t, Outside>> waiting{{on_frame / 3, outside}}; !waiting.empty();) {
        const auto [triangle, winding] = waiting.back();
        waiting.pop_back();
        is_free[triangle] = winding.walls <= 0 && winding.ground > 0;
        for (std::uint32_t edge = 3 * triangle; edge < 3 * triangle + 3; ++edge) {
            const std::uint32_t twin = mesh.twin_of(edge);
            if (twin == no_index || is_seen[twin / 3]) {
                continue;
            }
            is_seen[twin / 3] = true;
            const Border crossed =
                mesh.border_of(edge) == no_index ? Border{} : borders[mesh.border_of(edge)];
            const bool runs_along = comes_before(mesh.start_of(edge), mesh.end_of(edge)) ==
                                    comes_before(crossed.line.from, crossed.line.to);
            const std::int32_t sign = runs_along ? 1 : -1;
            waiting.emplace_back(twin / 3, Outside{winding.walls + sign * crossed.walls,
                                                   winding.ground - sign * crossed.ground});
        }
    }
    return is_free;
}

std::vector<Loop> outline_of_free_space(std::span<const Border> borders, Outside outside, WorkLimit& work) {
    const std::vector<Border> pieces = without_crossings(borders, work);
    const Triangulation mesh{pieces, work};
    if (work.is_passed()) {
        return {};
    }
    const std::vector<bool> is_free = free_triangles(mesh, pieces, outside);
    const auto is_outline = [&](std::uint32_t edge) {
        const std::uint32_t piece = mesh.border_of(edge);
        return piece != no_index && is_free[edge / 3] &&
               (!is_free[mesh.twin_of(edge) / 3] || pieces[piece].is_solid);
    };
    std::vector<Loop> loops;
    std::vector<bool> is_traced(mesh.edge_count());
    for (std::uint32_t first = 0; first < mesh.edge_count(); ++first) {
        Loop loop;
        for (std::uint32_t edge = first; !is_traced[edge] && is_outline(edge);) {
            is_traced[edge] = true;
            loop.push_back(mesh.start_of(edge));
            for (edge = next_edge(edge); !is_outline(edge);) {
                edge = next_edge(mesh.twin_of(edge));
            }
        }
        if (!loop.empty()) {
            loops.push_back(without_straight_corners(loop));
        }
    }
    return loops;
}

} // namespace lockhit::detail
