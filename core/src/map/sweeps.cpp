#include "map/sweeps.hpp"

#include <tuple>

namespace lockhit::detail {
namespace {

constexpr std::int64_t whole_way = Wide::scale;

struct Touch {
    std::int64_t time = 0;
    Point normal{};
};

/// Of touches at one moment, the most head-on comes first, so that no order of the walls decides.
bool is_earlier(const Touch& a, const Touch& b, Point way) {
    const auto rank = [&way](const Touch& touch) {
        return std::tuple{touch.time, dot(touch.normal, way), cross(touch.normal, way)};
    };
    return rank(a) < rank(b);
}

/// One straight move, against one edge after another.
class Move {
public:
    explicit Move(const MovingBody& disc) : from_{disc.from}, to_{disc.to}, way_{to_ - from_} {}

    [[nodiscard]] Point at(std::int64_t time) const { return from_ + scaled(way_, time, whole_way); }

    /// When it first is within `gap` of the edge and getting nearer.
    [[nodiscard]] std::optional<Touch> first_touch(const WallEdge& edge, std::int64_t gap) {
        if (edge.half_length == 0) {
            const Point away = from_ - edge.line.from;
            return no_longer_than(away, gap + edge.thickness - 1)
                       ? touch_at_start(edge, away, away, dot(away, way_) < 0)
                       : enters_circle(edge.line.from, gap + edge.thickness);
        }
        if (edge.thickness == 0 && from_ == edge.line.from) {
            return touch_from_corner(edge);
        }
        const Point span = Point{edge.line.to} - edge.line.from;
        // A point that rounding has put just behind a polygon's side is still on it.
        const std::int64_t slack = edge.thickness == 0 ? std::int64_t{edge.half_length} * 3 / 2 : 0;
        const bool is_behind = cross(span, from_ - edge.line.from) < -slack;
        if (is_behind && edge.thickness == 0) {
            return std::nullopt;
        }
        const std::int64_t facing = is_behind ? -1 : 1;
        const Point normal = is_behind ? -left_of(edge.along) : left_of(edge.along);
        Point start = edge.to_local(from_);
        Point end = edge.to_local(to_);
        start.y = std::max<std::int64_t>(start.y * facing, 0);
        end.y *= facing;
        const std::int64_t reach = gap + edge.thickness;
        const std::int64_t half = edge.half_length;
        if (std::min(start.y, end.y) >= reach || std::min(start.x, end.x) >= half + reach ||
            std::max(start.x, end.x) <= -half - reach) {
            return std::nullopt;
        }

        const bool is_beside = dot(span, from_ - edge.line.from) > 0 && dot(span, from_ - edge.line.to) < 0;
        const Point away =
            is_beside ? Point{0, start.y} : from_ - (start.x > 0 ? edge.line.to : edge.line.from);
        if (absolute(start.x) <= half ? start.y < reach : no_longer_than(away, reach - 1)) {
            return is_beside ? touch_at_start(edge, away, normal, cross(span, way_) * facing < 0)
                             : touch_at_start(edge, away, away, dot(away, way_) < 0);
        }
        std::optional<Touch> first;
        if (const std::optional<std::int64_t> time = enters_box(start, end, {half, reach})) {
            first = {*time, normal};
            if (absolute(start.x + multiply_divide(end.x - start.x, *time, whole_way)) < half - 1) {
                return first;
            }
        }
        for (const Vec2 corner : {edge.line.from, edge.line.to}) {
            const std::optional<Touch> touch = enters_circle(corner, reach);
            first = touch && (!first || is_earlier(*touch, *first, way_)) ? touch : first;
        }
        return first;
    }

private:
    /// For a move that starts too near. Nothing stops one that starts inside a round or a thin wall.
    static std::optional<Touch> touch_at_start(const WallEdge& edge, Point away, Point normal, bool nears) {
        const bool is_inside = edge.thickness != 0 && no_longer_than(away, std::max(edge.thickness - 3, 0));
        return is_inside || !nears ? std::nullopt : std::optional{Touch{0, direction_of(normal)}};
    }

    /// On a polygon's very corner, it takes both sides to tell whether a move leads in.
    [[nodiscard]] std::optional<Touch> touch_from_corner(const WallEdge& edge) const {
        const Point before = from_ - edge.previous;
        const Point after = Point{edge.line.to} - from_;
        const bool is_behind_before = cross(before, way_) < 0;
        const bool is_behind_after = cross(after, way_) < 0;
        if (cross(before, after) <= 0 ? !is_behind_before || !is_behind_after
                                      : !is_behind_before && !is_behind_after) {
            return std::nullopt;
        }
        const Touch one{0, left_of(direction_of(before))};
        const Touch other{0, left_of(edge.along)};
        return is_earlier(one, other, way_) ? one : other;
    }

    /// The box is centred on the origin, and `start` is outside it and not below it.
    static std::optional<std::int64_t> enters_box(Point start, Point end, Point half) {
        if (start.x < 0) {
            start.x = -start.x;
            end.x = -end.x;
        }
        if (std::min(start.x, end.x) > half.x) {
            return std::nullopt;
        }
        const auto passes = [](std::int64_t from, std::int64_t to, std::int64_t line) {
            return from > line ? multiply_divide(from - line, whole_way, from - to) : 0;
        };
        const std::int64_t time = std::max(passes(start.x, end.x, half.x), passes(start.y, end.y, half.y));
        const Point there = start + scaled(end - start, time, whole_way);
        return absolute(there.x) <= half.x && absolute(there.y) <= half.y ? std::optional{time}
                                                                          : std::nullopt;
    }

    std::optional<Touch> enters_circle(Point centre, std::int64_t radius) {
        if (length_ == 0) {
            heading_ = direction_of(way_);
            length_ = unscaled(dot(heading_, way_));
        }
        const Point local = turned_into(heading_, centre - from_);
        if (local.x <= 0 || absolute(local.y) >= radius || local.x - radius >= length_) {
            return std::nullopt;
        }
        const auto depth =
            static_cast<std::int64_t>(floor_root(squared({radius, 0}) - squared({local.y, 0})));
        if (local.x - depth >= length_) {
            return std::nullopt;
        }
        const std::int64_t time =
            multiply_divide(std::max<std::int64_t>(local.x - depth, 0), whole_way, length_);
        return Touch{time, direction_of(turned_out_of(heading_, direction_of({-depth, -local.y})))};
    }

    Point from_;
    Point to_;
    Point way_;
    /// Both are worked out when a corner first needs them.
    Point heading_;
    std::int64_t length_ = 0;
};

bool is_earlier(const WallContact& a, const WallContact& b, Point way) {
    return is_earlier(Touch{a.time.raw(), a.normal}, Touch{b.time.raw(), b.normal}, way);
}

} // namespace

std::optional<WallHit> first_hit(const WallSet& walls, const MovingBody& disc) {
    if (walls.empty() || disc.from == disc.to) {
        return std::nullopt;
    }
    const Clearances clearances{disc.radius};
    Move move{disc};
    std::optional<WallHit> first;
    Point end = disc.to;
    walls.visit_along(disc.from, end, clearances.rest + 8, [&](const WallEdge& edge) {
        if (const std::optional<Touch> deep = move.first_touch(edge, clearances.least)) {
            const Touch touch = move.first_touch(edge, clearances.rest).value_or(*deep);
            const WallContact contact{Wide::from_raw(touch.time), move.at(touch.time).saturated(),
                                      Direction::from_raw(static_cast<std::int32_t>(touch.normal.x),
                                                          static_cast<std::int32_t>(touch.normal.y))
                                          .value_or(Direction{})};
            if (!first || is_earlier(contact, first->contact, Point{disc.to} - disc.from)) {
                first = {contact, edge.wall};
                end = contact.position;
            }
        }
        return true;
    });
    return first;
}

bool is_clear(const WallSet& walls, const MovingBody& disc) {
    const std::int64_t least = Clearances{disc.radius}.least;
    bool is_hit = false;
    if (!walls.empty() && disc.from != disc.to) {
        Move move{disc};
        walls.visit_along(disc.from, disc.to, least + 8, [&](const WallEdge& edge) {
            is_hit = move.first_touch(edge, least).has_value();
            return !is_hit;
        });
    }
    return !is_hit;
}

Point along_wall(Point move, Direction normal) {
    const std::int64_t into = -unscaled(dot(normal, move));
    const Point sideways = move + along(normal, std::max<std::int64_t>(into, 0));
    return no_longer_than(sideways, 2) ? Point{} : sideways + along(normal, 2);
}

std::optional<WallContact> Barriers::sweep(const MovingBody& disc) const {
    const std::optional<WallHit> wall = first_hit(walls, disc);
    const std::optional<WallHit> obstacle = first_hit(obstacles, disc);
    if (obstacle && (!wall || is_earlier(obstacle->contact, wall->contact, Point{disc.to} - disc.from))) {
        return obstacle->contact;
    }
    return wall ? std::optional{wall->contact} : std::nullopt;
}

Vec2 Barriers::stop(const MovingBody& disc) const {
    const std::optional<WallContact> contact = sweep(disc);
    return contact ? contact->position : disc.to;
}

Vec2 Barriers::slide(MovingBody disc) const {
    constexpr int most_walls = 4;
    const Point wanted = Point{disc.to} - disc.from;
    for (int wall = 0; wall < most_walls; ++wall) {
        const std::optional<WallContact> contact = sweep(disc);
        if (!contact) {
            return disc.to;
        }
        const Point rest = along_wall(Point{disc.to} - contact->position, contact->normal);
        disc.from = contact->position;
        disc.to = clamp_to_world((rest + disc.from).saturated());
        // In a corner it comes to rest, and does not go back along the second wall.
        if (wide_dot(rest, wanted) <= 0) {
            break;
        }
    }
    return disc.from;
}

} // namespace lockhit::detail
