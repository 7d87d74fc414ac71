#include "map/seams.hpp"

#include "lockhit/map/map.hpp"

#include <numeric>
#include <tuple>

// Every point is within the world, so the offset between two is exact, and so is a product of two offsets.
namespace lockhit::detail::loading {
namespace {

/// In pairs of boxes compared, which is about a second's work. A pair of edges counts as 30.
constexpr std::int64_t most_seam_work = 1'000'000'000;

/// `part` of the `whole` way from one corner to another.
MeshCorner corner_between(const MeshCorner& from, const MeshCorner& to, Wide part, Wide whole) {
    const auto between = [&](Fixed start, Fixed end) {
        return start + Fixed::from_raw(multiply_divide((end - start).raw(), part.raw(), whole.raw()));
    };
    return {{between(from.point.x, to.point.x), between(from.point.y, to.point.y)},
            between(from.height, to.height)};
}

MapFault too_tangled() {
    return {0, 0, "too many of its edges lie near each other (export a coarser mesh, with each face once)"};
}

} // namespace

Seams::Seams(const std::vector<MeshFace>& faces) : parents_(faces.size()) {
    std::iota(parents_.begin(), parents_.end(), std::size_t{0});
    list_edges(faces);
    compare_near_edges();
}

/// An edge that faces share is listed once.
void Seams::list_edges(const std::vector<MeshFace>& faces) {
    std::map<std::array<Fixed, 6>, std::size_t> owners;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        const std::vector<MeshCorner>& corners = faces[face].corners;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const auto [from, to] =
                std::minmax(corners[i], corners[(i + 1) % corners.size()],
                            [](const auto& a, const auto& b) { return PointOrder{}(a.point, b.point); });
            const auto [owner, is_new] = owners.emplace(
                std::array{from.point.x, from.point.y, from.height, to.point.x, to.point.y, to.height}, face);
            if (!is_new) {
                meet({face, owner->second}, {});
            } else if (from.point != to.point) {
                edges_.push_back({from, to, face});
            }
        }
    }
}

/// Sweeps along the longer side of the mesh.
void Seams::compare_near_edges() {
    struct Extent {
        std::int32_t start, end, low, high;
        const Edge* edge;
    };
    const auto width_along = [this](Fixed Vec2::*axis) {
        const auto [least, most] =
            std::minmax_element(edges_.begin(), edges_.end(), [axis](const Edge& a, const Edge& b) {
                return a.from.point.*axis < b.from.point.*axis;
            });
        return edges_.empty() ? Fixed{} : most->from.point.*axis - least->from.point.*axis;
    };
    const bool is_along_x = width_along(&Vec2::x) >= width_along(&Vec2::y);
    std::vector<Extent> extents;
    for (const Edge& edge : edges_) {
        const auto [left, right] = std::minmax(edge.from.point.x, edge.to.point.x);
        const auto [bottom, top] = std::minmax(edge.from.point.y, edge.to.point.y);
        const Extent box{left.raw(), (right + weld_distance).raw(), bottom.raw(), (top + weld_distance).raw(),
                         &edge};
        extents.push_back(is_along_x ? box : Extent{box.low, box.high, box.start, box.end, &edge});
    }
    std::stable_sort(extents.begin(), extents.end(),
                     [](const Extent& a, const Extent& b) { return a.start < b.start; });
    std::int64_t work = 0;
    const Extent* const end = extents.data() + extents.size();
    for (const Extent& one : extents) {
        for (const Extent* other = &one + 1; other != end && other->start <= one.end; ++other, ++work) {
            if (other->low > one.high || one.low > other->high) {
                continue;
            }
            for (const auto& [edge, ends] :
                 {std::pair{one.edge, other->edge}, std::pair{other->edge, one.edge}}) {
                touch(*edge, ends->from, ends->face);
                touch(*edge, ends->to, ends->face);
            }
            cross_over(*one.edge, *other->edge);
            work += 30;
        }
        if (work > most_seam_work || overlaps_.size() + junction_count_ > 8 * max_map_corners) {
            throw too_tangled();
        }
    }
}

void Seams::touch(const Edge& edge, const MeshCorner& corner, std::size_t face) {
    const Vec2 way = edge.to.point - edge.from.point;
    const Wide whole = length_squared(way);
    const Wide part = dot(corner.point - edge.from.point, way);
    if (part < Wide{} || part > whole) {
        return;
    }
    const MeshCorner nearest = corner_between(edge.from, edge.to, part, whole);
    if (length_squared(corner.point - nearest.point) > length_squared({weld_distance, {}})) {
        return;
    }
    meet({face, edge.face, corner.point}, corner.height - nearest.height);
    if (part != Wide{} && part != whole) {
        junctions_[edge.from.point][edge.to.point].push_back(corner.point);
        ++junction_count_;
    }
}

void Seams::cross_over(const Edge& one, const Edge& other) {
    const auto crossing_on = [](const Edge& edge, const Edge& line) -> std::optional<MeshCorner> {
        const Vec2 way = line.to.point - line.from.point;
        const Wide before = cross(way, edge.from.point - line.from.point);
        const Wide after = cross(way, edge.to.point - line.from.point);
        if (std::min(before, after) >= Wide{} || std::max(before, after) <= Wide{}) {
            return std::nullopt;
        }
        return corner_between(edge.from, edge.to, before, before - after);
    };
    const std::optional<MeshCorner> first = crossing_on(one, other);
    const std::optional<MeshCorner> second = first ? crossing_on(other, one) : std::nullopt;
    if (first && second) {
        meet({one.face, other.face, first->point}, first->height - second->height);
    }
}

void Seams::meet(const FloorOverlap& place, Fixed height_between) {
    if (abs(height_between) < floor_height) {
        const std::size_t piece = piece_of(place.face);
        parents_[piece_of(place.other_face)] = piece;
    } else if (place.face != place.other_face) {
        overlaps_.push_back(place);
    }
}

std::size_t Seams::piece_of(std::size_t face) {
    for (; parents_[face] != face; face = parents_[face]) {
        parents_[face] = parents_[parents_[face]];
    }
    return face;
}

std::vector<Vec2> Seams::corners_along(Vec2 from, Vec2 to) const {
    const auto [first, second] = std::minmax(from, to, PointOrder{});
    const auto starting = junctions_.find(first);
    if (starting == junctions_.end() || !starting->second.contains(second)) {
        return {};
    }
    std::vector<Vec2> points = starting->second.at(second);
    const auto rank = [start = first, way = second - first](Vec2 point) {
        return std::tuple{dot(point - start, way), point.x, point.y};
    };
    std::sort(points.begin(), points.end(), [&rank](Vec2 a, Vec2 b) { return rank(a) < rank(b); });
    points.erase(std::unique(points.begin(), points.end()), points.end());
    if (first != from) {
        std::reverse(points.begin(), points.end());
    }
    return points;
}

} // namespace lockhit::detail::loading
