#include "map/grown_walls.hpp"

namespace lockhit::detail {
namespace {

/// An arc of this radius or less is one or two mitres, which stand out by less than the band.
constexpr std::int64_t largest_mitred_radius = 32;

/// Where the lines meet that touch a circle at two normals, from its centre.
Point mitre(Point one, Point other, std::int64_t radius) {
    return scaled(one + other, radius, Direction::one + unscaled(dot(one, other)));
}

} // namespace

std::span<const GrownPoint> WallGrower::grow(std::span<const WallEdge> wall, std::int64_t distance,
                                             Barriers others, WorkLimit& work) {
    points_.clear();
    if (const WallEdge& round = wall[0]; round.thickness != 0) {
        // By quarters, so that a circle grows alike along both axes.
        Point normal = left_of(round.along);
        for (const Vec2 end : {round.line.to, round.line.to, round.line.from, round.line.from}) {
            add_convex({end, distance + round.thickness, normal, -left_of(normal)}, distance, others, work);
            normal = -left_of(normal);
        }
        return points_;
    }
    for (std::size_t i = 0; i < wall.size(); ++i) {
        const WallEdge& before = wall[(i + wall.size() - 1) % wall.size()];
        const WallEdge& after = wall[i];
        const Corner corner{after.line.from, distance, left_of(before.along), left_of(after.along)};
        if (side_of(before.line.from, corner.at, after.line.to) <= 0) {
            add_convex(corner, distance, others, work);
        } else {
            add_concave(corner, std::min(before.half_length, after.half_length));
        }
    }
    return points_;
}

void WallGrower::add(const Corner& corner, Point offset) {
    points_.push_back({(offset + corner.at).saturated(), corner.at});
}

/// If the edges are too short to be cut back to where they meet, the curve goes by way of the corner itself.
/// That winds round all that either edge covers.
void WallGrower::add_concave(const Corner& corner, std::int64_t room) {
    const std::int64_t rise = unscaled(cross(corner.before, corner.after));
    const std::int64_t run = Direction::one + unscaled(dot(corner.before, corner.after));
    if (run > Direction::one / 64 && rise * corner.radius < room * run) {
        add(corner, mitre(corner.before, corner.after, corner.radius));
        return;
    }
    add(corner, along(corner.before, corner.radius));
    add(corner, {});
    add(corner, along(corner.after, corner.radius));
}

void WallGrower::add_convex(const Corner& corner, std::int64_t distance, Barriers others, WorkLimit& work) {
    normals_.assign({corner.before, corner.after});
    if (corner.radius > largest_mitred_radius) {
        face_narrow_gaps(corner, distance, others.walls, work);
        face_narrow_gaps(corner, distance, others.obstacles, work);
        fill_arc(corner, distance);
    } else if (dot(corner.before, corner.after) < 0) {
        normals_.emplace_back(direction_of(left_of(corner.after - corner.before)));
    }
    std::swap(normals_[1], normals_.back());
    std::sort(normals_.begin() + 1, normals_.end() - 1,
              [](Point a, Point b) { return cross(a, b) != 0 ? cross(a, b) < 0 : squared(a) < squared(b); });
    for (std::size_t i = 1; i < normals_.size(); ++i) {
        add(corner, mitre(normals_[i - 1], normals_[i], corner.radius));
    }
    work.spend(100 * std::int64_t{size32(normals_)});
}

void WallGrower::face_narrow_gaps(const Corner& corner, std::int64_t distance, const WallSet& others,
                                  WorkLimit& work) {
    const auto bulge = [distance](std::int64_t radius) { return most_bulge(distance, radius); };
    const std::int64_t reach = corner.radius + distance + bulge(corner.radius) + bulge(INT32_MAX);
    others.visit_along(corner.at, corner.at, reach, [&](const WallEdge& edge) {
        const Point offset = edge.offset_from(corner.at);
        const std::int64_t radius = distance + edge.thickness;
        const std::int64_t slack = bulge(corner.radius) + bulge(radius);
        if (no_longer_than(offset, corner.radius + radius + slack) &&
            !no_longer_than(offset, corner.radius + radius - slack)) {
            if (const Point normal = direction_of(offset); corner.faces(normal)) {
                normals_.push_back(normal);
            }
        }
        return work.spend(4);
    });
}

/// The normals are the same for every corner, so that mirrored walls grow alike.
void WallGrower::fill_arc(const Corner& corner, std::int64_t distance) {
    const std::int64_t sides = sides_of_arc(distance, corner.radius);
    const std::size_t given = normals_.size();
    const std::int64_t too_near = std::int64_t{Direction::one} * Direction::one / sides;
    for (std::int64_t side = 0; side < sides; ++side) {
        const Point normal = Direction{Arc::from_raw(side * (Wide::scale / sides))};
        const auto is_too_near = [&](Point other) {
            return dot(normal, other) > 0 && absolute(cross(normal, other)) < too_near;
        };
        if (corner.faces(normal) &&
            std::none_of(normals_.begin(), normals_.begin() + static_cast<std::ptrdiff_t>(given),
                         is_too_near)) {
            normals_.push_back(normal);
        }
    }
}

} // namespace lockhit::detail
