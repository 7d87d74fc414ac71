#include "map/seams.hpp"

#include "lockhit/math/decimal.hpp"

#include <fmt/format.h>

namespace lockhit::detail::loading {
namespace {

Vec2 from_above(const MeshCorner& corner) {
    return corner.point;
}

Vec2 from_the_front(const MeshCorner& corner) {
    return {corner.point.x, corner.height};
}

Vec2 from_the_side(const MeshCorner& corner) {
    return {corner.point.y, corner.height};
}

/// Twice the area of a face in one view, in square steps.
Int128 area_seen(const MeshFace& face, Vec2 (*view)(const MeshCorner&)) {
    Int128 area;
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        area = area + cross(view(face.corners[i]), view(face.corners[(i + 1) % face.corners.size()])).raw();
    }
    return area < 0 ? Int128{} - area : area;
}

void check_lies_flat(const std::vector<MeshFace>& faces) {
    const auto total = [&faces](Vec2 (*view)(const MeshCorner&)) {
        Int128 sum;
        for (const MeshFace& face : faces) {
            sum = sum + area_seen(face, view);
        }
        return sum;
    };
    if (total(from_above) < std::max(total(from_the_front), total(from_the_side))) {
        throw MapFault{
            0, 0, "the mesh does not lie flat in x and z (export the walkable surface alone, with y up)"};
    }
}

Wall polygon_of(const MeshFace& face) {
    Wall polygon;
    for (const MeshCorner& corner : face.corners) {
        polygon.points.push_back(corner.point);
    }
    return polygon;
}

/// Moves each corner onto an earlier one that is within `weld_distance`. It goes by position, so the order of
/// the file does not matter.
void weld_corners(std::vector<MeshFace>& faces) {
    std::map<Vec2, Vec2, PointOrder> welded;
    for (const MeshFace& face : faces) {
        for (const MeshCorner& corner : face.corners) {
            welded.emplace(corner.point, corner.point);
        }
    }
    // For each y, the x of the last point that stayed.
    std::map<Fixed, Fixed> kept;
    for (auto& [point, place] : welded) {
        auto nearby = kept.lower_bound(point.y - weld_distance);
        while (nearby != kept.end() && nearby->first <= point.y + weld_distance && place == point) {
            const Vec2 earlier{nearby->second, nearby->first};
            place = distance(earlier, point) <= weld_distance ? earlier : point;
            nearby = point.x - earlier.x > weld_distance ? kept.erase(nearby) : std::next(nearby);
        }
        if (place == point) {
            kept[point.y] = point.x;
        }
    }
    for (MeshFace& face : faces) {
        for (MeshCorner& corner : face.corners) {
            corner.point = welded.at(corner.point);
        }
    }
}

/// An engine bakes an island on top of a large box and another inside it. Nobody can reach either, so those
/// may overlap.
void check_has_one_floor(const std::vector<MeshFace>& faces, Seams& seams) {
    std::vector<Int128> areas(faces.size());
    for (std::size_t face = 0; face < faces.size(); ++face) {
        Int128& area = areas[seams.piece_of(face)];
        area = area + area_seen(faces[face], from_above);
    }
    const Int128 largest = *std::max_element(areas.begin(), areas.end());
    for (const FloorOverlap& overlap : seams.overlaps()) {
        const std::size_t one = seams.piece_of(overlap.face);
        const std::size_t other = seams.piece_of(overlap.other_face);
        if (one == other || std::max(areas[one], areas[other]) == largest) {
            const auto [first, second] =
                std::minmax(faces[overlap.face].line, faces[overlap.other_face].line);
            throw MapFault{
                second, 1,
                fmt::format("this face and the one on line {} are floors above one another at x {}, z {} "
                            "(a map has no height: make one of them unwalkable, and export again)",
                            first, to_string(overlap.point.x), to_string(overlap.point.y))};
        }
    }
}

/// The face with a corner at each T-junction. Where that pinches it, each loop is a polygon of its own.
std::vector<Wall> split_at_junctions(const MeshFace& face, const Seams& seams) {
    std::vector<Wall> polygons;
    std::vector<Vec2> open;
    std::map<Vec2, std::size_t, PointOrder> places;
    const auto go_to = [&](Vec2 point) {
        const auto [place, is_new] = places.emplace(point, open.size());
        if (is_new) {
            return open.push_back(point);
        }
        const auto start = open.begin() + static_cast<std::ptrdiff_t>(place->second);
        if (open.end() - start >= 3) {
            polygons.push_back({{start, open.end()}});
        }
        std::for_each(start + 1, open.end(), [&places](Vec2 passed) { places.erase(passed); });
        open.erase(start + 1, open.end());
    };
    go_to(face.corners[0].point);
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        const Vec2 next = face.corners[(i + 1) % face.corners.size()].point;
        for (const Vec2 point : seams.corners_along(face.corners[i].point, next)) {
            go_to(point);
        }
        go_to(next);
    }
    return polygons;
}

} // namespace

std::vector<Wall> ground_of(std::vector<MeshFace> faces) {
    check_lies_flat(faces);
    for (const MeshFace& face : faces) {
        if (const Result<void> checked = check(polygon_of(face)); !checked) {
            throw MapFault{face.line, 1, "seen from above, " + checked.error().message};
        }
    }
    const std::vector<MeshFace> written = faces;
    weld_corners(faces);
    Seams seams{faces};
    check_has_one_floor(faces, seams);

    std::vector<Wall> ground;
    bool has_area = false;
    for (std::size_t face = 0; face < faces.size(); ++face) {
        std::vector<Wall> polygons = split_at_junctions(faces[face], seams);
        // Only a face that is thinner than the weld can have been made to cross itself.
        if (!std::all_of(polygons.begin(), polygons.end(),
                         [](const Wall& each) { return static_cast<bool>(check(each)); })) {
            polygons = {polygon_of(written[face])};
        }
        has_area = has_area || (!polygons.empty() && area_seen(faces[face], from_above) != 0);
        ground.insert(ground.end(), polygons.begin(), polygons.end());
    }
    if (!has_area) {
        throw MapFault{0, 0,
                       "no face is over 0.01 wide in x and z (scale the mesh up, and export it with y up)"};
    }
    return ground;
}

} // namespace lockhit::detail::loading
