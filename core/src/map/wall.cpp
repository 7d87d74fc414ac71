#include "map/wall_parts.hpp"

#include "base/propagate.hpp"
#include "geometry/figure_keys.hpp"
#include "geometry/shape_parts.hpp"
#include "lockhit/math/decimal.hpp"
#include "map/wall_set.hpp"

namespace lockhit {
namespace detail {
namespace {

std::string point_text(Vec2 point) {
    return '(' + to_string(point.x) + ' ' + to_string(point.y) + ')';
}

/// Where two edges of a polygon meet, other than where one leads on to the next.
std::optional<Vec2> meeting_of(Segment one, Segment other, bool other_is_next, bool other_is_previous) {
    const auto lies_on = [](Vec2 point, Segment line) { return is_straight(line.from, point, line.to); };
    if (!other_is_previous && lies_on(one.from, other)) {
        return one.from;
    }
    if (!other_is_next && lies_on(one.to, other)) {
        return one.to;
    }
    return crossing_of(one, other);
}

Result<void> check_is_simple(std::span<const Vec2> points) {
    std::vector<Segment> edges;
    BoxTree tree;
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (const Segment edge{points[i], points[(i + 1) % points.size()]}; edge.from != edge.to) {
            edges.push_back(edge);
            tree.add(edge);
        }
    }
    tree.build();
    // Long edges that slant side by side would have each tried against all the others.
    std::int64_t tries_left = 256 * std::int64_t{size32(edges)};
    for (std::uint32_t one = 0, count = size32(edges); one < count; ++one) {
        std::optional<Vec2> meeting;
        tree.visit_along(edges[one].from, edges[one].to, 0, [&](std::uint32_t other) {
            if (other != one) {
                meeting = meeting_of(edges[one], edges[other], other == (one + 1) % count,
                                     one == (other + 1) % count);
            }
            return !meeting && --tries_left >= 0;
        });
        if (tries_left < 0) {
            return Error{
                "the polygon is too intricate to check (split it into polygons of 256 corners or fewer)"};
        }
        if (meeting) {
            return Error{"the polygon crosses or touches itself at " + point_text(*meeting) +
                         " (list its corners in order round its edge)"};
        }
    }
    return {};
}

/// With no area, all of the points are on one line.
bool is_flat(std::span<const Vec2> points) {
    const auto ends = std::minmax_element(points.begin(), points.end(), comes_before);
    return std::all_of(points.begin(), points.end(),
                       [&ends](Vec2 point) { return side_of(*ends.first, *ends.second, point) == 0; });
}

Result<std::vector<Wall>> walls_of_parts(std::span<const ShapePart> parts, const Pose& pose, Blocks blocks) {
    std::vector<Wall> walls;
    for (const ShapePart& part : parts) {
        Wall& wall = walls.emplace_back(Wall{.blocks = blocks});
        Result<void> checked = check_figure(part.figure);
        if (checked && !trace_wall(part, pose, wall)) {
            checked = Error{"a " + std::string{figure_names[part.figure.index()]} +
                            " cannot be a wall (make it of polygons, boxes, circles or capsules)"};
        }
        if (checked = checked ? check(wall) : checked; !checked) {
            return parts.size() == 1 ? checked.error()
                                     : checked.error().at("part " + std::to_string(walls.size()));
        }
    }
    return walls;
}

} // namespace

bool trace_wall(const ShapePart& part, const Pose& pose, Wall& wall) {
    const Figure& figure = part.figure;
    std::vector<Vec2>& points = wall.points;
    wall.radius = {};
    if (const auto* const circle = std::get_if<Circle>(&figure)) {
        points.assign({Vec2{}});
        wall.radius = circle->radius;
    } else if (const auto* const capsule = std::get_if<Capsule>(&figure)) {
        points.assign({Vec2{}, {capsule->length, {}}});
        wall.radius = capsule->radius;
    } else if (const auto* const rect = std::get_if<Rect>(&figure)) {
        const Fixed half = rect->width / 2;
        points.assign(
            {{-rect->back, -half}, {rect->length, -half}, {rect->length, half}, {-rect->back, half}});
    } else if (const auto* const box = std::get_if<Box>(&figure)) {
        points.assign({box->from, {box->to.x, box->from.y}, box->to, {box->from.x, box->to.y}});
    } else if (const auto* const triangle = std::get_if<Triangle>(&figure)) {
        points.assign(triangle->points.begin(), triangle->points.end());
    } else if (const auto* const polygon = std::get_if<Polygon>(&figure)) {
        points.assign(polygon->points.begin(), polygon->points.end());
    } else {
        return false;
    }
    const Pose own = Pose::facing(part.at, part.turn);
    for (Vec2& point : points) {
        point = pose.to_world(own.to_world(point));
    }
    return true;
}

Result<void> check_polygon(std::span<const Vec2> points) {
    if (points.empty() || points.size() > max_wall_corners) {
        return Error{"it has " + std::to_string(points.size()) + " points, and must have 1 to " +
                     std::to_string(max_wall_corners)};
    }
    for (const Vec2 point : points) {
        if (clamp_to_world(point) != point) {
            return Error{point_text(point) + " is outside the world, which ends at " +
                         to_string(world_limit)};
        }
    }
    return points.size() <= 3 || is_flat(points) ? Result<void>{} : check_is_simple(points);
}

} // namespace detail

Result<void> check(const Wall& wall) {
    if (wall.radius < Fixed{} || wall.radius > max_wall_radius) {
        return Error{"radius " + to_string(wall.radius) + " is outside 0 to " + to_string(max_wall_radius)};
    }
    if (wall.points.size() > 2 && wall.radius != Fixed{}) {
        return Error{"a polygon cannot have a radius"};
    }
    return detail::check_polygon(wall.points);
}

Result<std::vector<Wall>> walls_of(const Shape& shape, const Pose& pose, Blocks blocks) {
    LOCKHIT_RETURN_IF_ERROR(shape.check());
    std::vector<ShapePart> parts;
    parts.reserve(shape.size());
    for (std::size_t part = 0; part < shape.size(); ++part) {
        parts.push_back(shape[part]);
    }
    return detail::walls_of_parts(parts, pose, blocks);
}

Result<std::vector<Wall>> parse_walls(std::string_view text, Blocks blocks) {
    const Result<std::vector<ShapePart>> parts =
        detail::parse_shape_parts(text, {max_map_corners, max_wall_corners, true});
    return parts ? detail::walls_of_parts(*parts, {}, blocks) : parts.error();
}

} // namespace lockhit
