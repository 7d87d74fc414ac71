#include "geometry/cases.hpp"

#include "lockhit/geometry/shape_text.hpp"
#include "lockhit/math/decimal.hpp"

#include <cmath>
#include <ostream>
#include <stdexcept>

namespace lockhit {

std::ostream& operator<<(std::ostream& out, const Body& body) {
    return out << "radius " << to_string(body.radius) << " at " << to_string(body.position);
}

std::ostream& operator<<(std::ostream& out, const MovingBody& body) {
    return out << Body{body.from, body.radius} << " to " << to_string(body.to);
}

namespace test {
namespace {

template <class T>
T accepted(Result<T> result, const std::string& text) {
    if (!result) {
        throw std::runtime_error{result.error().at(text).message};
    }
    return *std::move(result);
}

template <class Items>
const auto& any_of(Rng& rng, const Items& items) {
    return items[static_cast<std::size_t>(rng.below(items.size()))];
}

bool one_in(Rng& rng, std::uint64_t odds) {
    return rng.below(odds) == 0;
}

/// Six places tell any two steps apart.
std::string text_of(Real steps) {
    return std::to_string(std::round(steps) / unit);
}

std::string text_of(Spot spot) {
    return '(' + text_of(spot.real()) + ' ' + text_of(spot.imag()) + ')';
}

/// From 0 to 360, and often on or beside a multiple of 45.
std::string any_degrees(Rng& rng) {
    constexpr std::int64_t degree = 100'000'000;
    std::int64_t angle = rng.between(0, 360 * degree);
    if (one_in(rng, 2)) {
        constexpr std::array<std::int64_t, 12> special{0, 0, 45, 90, 135, 180, 180, 225, 270, 315, 360, 360};
        const std::int64_t spread = degree >> rng.between(0, 40);
        angle = any_of(rng, special) * degree;
        angle = std::clamp<std::int64_t>(angle + rng.between(-spread, spread), 0, 360 * degree);
    }
    return std::to_string(angle / degree) + '.' + std::to_string(degree + angle % degree).substr(1);
}

/// Mostly of the order of `scale`, but also nothing, a sliver or all of it.
Real any_side(Rng& rng, Real scale) {
    if (one_in(rng, 4)) {
        return any_length(rng, Fixed::from_raw(std::llround(scale))).raw();
    }
    return scale * any_fraction(rng);
}

Spot any_offset(Rng& rng, Real scale) {
    const Spot direction = any_direction(rng);
    return direction * any_side(rng, scale);
}

/// Round a star, or in no order so that edges cross, or on a coarse lattice so that corners and edges
/// coincide, or all but in a line.
std::string any_corners(Rng& rng, Real scale, std::int64_t count) {
    const std::uint64_t style = rng.below(4);
    const Spot line = any_direction(rng);
    std::string text;
    for (std::int64_t i = 0; i < count; ++i) {
        Spot corner = any_offset(rng, scale);
        if (style == 0) {
            corner = std::abs(corner) * line * towards(360 * static_cast<Real>(i) / static_cast<Real>(count));
        } else if (style == 1) {
            const Spot cell = corner * Real{2} / (scale + 1);
            corner = Spot{std::round(cell.real()), std::round(cell.imag())} * std::floor(scale / 3);
        } else if (style == 2) {
            corner = line * corner.real() + any_offset(rng, 30);
        }
        text += text_of(corner);
    }
    return text;
}

std::string any_figure(Rng& rng, Real scale) {
    const Real a = any_side(rng, scale);
    const Real b = any_side(rng, scale);
    const Real c = any_side(rng, scale);
    const std::string radii = " inner=" + text_of(std::min(a, b)) + " radius=" + text_of(std::max(a, b));
    switch (rng.below(9)) {
    case 0:
        return "circle radius=" + text_of(a);
    case 1:
        return "ring" + radii;
    case 2:
        return "sector radius=" + text_of(a) + " angle=" + any_degrees(rng);
    case 3:
        return "sector" + radii + " angle=" + any_degrees(rng);
    case 4:
        return "rect length=" + text_of(a) + " width=" + text_of(b) + " back=" + text_of(c);
    case 5:
        return "box from=" + text_of(Spot{a - c, b - a}) + " to=" + text_of(any_offset(rng, scale));
    case 6:
        return "capsule length=" + text_of(a) + " radius=" + text_of(b);
    case 7:
        return "triangle points=" + any_corners(rng, scale, 3);
    default:
        const std::int64_t count = rng.between(3, c < scale / 2 ? 8 : 32);
        return "polygon points=" + any_corners(rng, scale, count);
    }
}

bool is_in_reach(const std::string& text) {
    return TrueShape{text}.furthest_from({}) < 8000 * unit - epsilon;
}

std::string any_part(Rng& rng, Real scale) {
    for (;;) {
        std::string text = any_figure(rng, scale);
        if (one_in(rng, 2)) {
            const Real range = one_in(rng, 4) ? 7999 * unit : std::min(scale, 7999 * unit);
            text += " at=" + text_of(any_offset(rng, range));
        }
        if (one_in(rng, 2)) {
            text += " turn=" + any_degrees(rng);
        }
        if (is_in_reach(text)) {
            return text;
        }
    }
}

Case placed_anywhere(Rng& rng, const std::string& shape) {
    const Vec2 anchor = any_place(rng);
    if (one_in(rng, 3)) {
        return aimed_case(shape, anchor, clamp_to_world(anchor + point_at(any_offset(rng, 32000 * unit))));
    }
    return facing_case(shape, anchor, any_degrees(rng));
}

/// A point of a boundary, and a way out of it or into it.
std::pair<Spot, Spot> any_edge_point(Rng& rng, const Case& placed) {
    const TruePart& part = any_of(rng, placed.truth.parts);
    const Piece& piece = any_of(rng, part.boundary);
    const std::uint64_t where = rng.below(4);
    // At an end, close to an end, or anywhere.
    Real fraction = any_fraction(rng);
    if (where < 2) {
        fraction = where == 0 ? 0 : std::pow(fraction, 12);
    }
    fraction = one_in(rng, 2) ? fraction : 1 - fraction;
    const Spot way = where == 0 ? any_direction(rng) : piece.normal(fraction);
    return {piece.at(fraction), one_in(rng, 2) ? way : -way};
}

Real any_gap(Rng& rng, Real spread) {
    return one_in(rng, 8) ? 0 : spread * (2 * any_fraction(rng) - 1);
}

void reflect(Figure& figure) {
    const auto flip = [](auto& points) {
        for (Vec2& point : points) {
            point.y = -point.y;
        }
    };
    if (auto* box = std::get_if<Box>(&figure)) {
        *box = {{box->from.x, -box->from.y}, {box->to.x, -box->to.y}};
    } else if (auto* triangle = std::get_if<Triangle>(&figure)) {
        flip(triangle->points);
    } else if (auto* polygon = std::get_if<Polygon>(&figure)) {
        flip(polygon->points);
    }
}

} // namespace

Spot spot_of(Vec2 point) {
    return {static_cast<Real>(point.x.raw()), static_cast<Real>(point.y.raw())};
}

Vec2 point_at(Spot spot) {
    return {Fixed::from_raw(std::llround(spot.real())), Fixed::from_raw(std::llround(spot.imag()))};
}

Real Case::clearance(Body body) const {
    return truth.distance_to(spot_of(body.position)) - body.radius.raw();
}

Case facing_case(const std::string& shape, Vec2 anchor, const std::string& heading) {
    return {shape + " from " + to_string(anchor) + " facing " + heading, accepted(parse_shape(shape), shape),
            Pose::facing(anchor, accepted(parse<Angle>(heading), heading)),
            TrueShape{shape, spot_of(anchor), towards(std::stold(heading))}};
}

Case aimed_case(const std::string& shape, Vec2 anchor, Vec2 target) {
    const Spot offset = spot_of(target) - spot_of(anchor);
    return {shape + " from " + to_string(anchor) + " aimed at " + to_string(target),
            accepted(parse_shape(shape), shape), Pose::aimed(anchor, target),
            TrueShape{shape, spot_of(anchor), target == anchor ? 1 : offset / std::abs(offset)}};
}

Real any_fraction(Rng& rng) {
    return static_cast<Real>(rng.below(std::uint64_t{1} << 48)) * 0x1p-48L;
}

Spot any_direction(Rng& rng) {
    return towards(one_in(rng, 8) ? static_cast<Real>(45 * rng.below(8)) : 360 * any_fraction(rng));
}

Fixed any_length(Rng& rng, Fixed largest) {
    if (one_in(rng, 4)) {
        return one_in(rng, 3) ? largest : Fixed{};
    }
    return Fixed::from_raw(std::llround(std::pow(largest.raw() + Real{1}, any_fraction(rng)) - 1));
}

Vec2 any_place(Rng& rng) {
    const Fixed range = one_in(rng, 4) ? Fixed::from_int(10) : Fixed::from_int(24'000);
    const Fixed x = rng.between(-range, range);
    const Fixed y = rng.between(-range, range);
    return clamp_to_world({x, y});
}

Case any_case(Rng& rng) {
    if (one_in(rng, 10)) {
        return longest_case(rng);
    }
    const Real scale = (8000 * unit - 1) * std::pow(Real{2}, one_in(rng, 4) ? 0 : -27 * any_fraction(rng));
    std::string text = any_part(rng, scale);
    const std::int64_t most_parts = one_in(rng, 10) ? 16 : 3;
    for (std::int64_t parts = one_in(rng, 5) ? rng.between(2, most_parts) : 1; parts > 1; --parts) {
        text += " + " + any_part(rng, scale);
    }
    return placed_anywhere(rng, text);
}

Case longest_case(Rng& rng) {
    for (;;) {
        const std::string turn = any_degrees(rng);
        const Real half_width = 30 * std::pow(any_fraction(rng), 3);
        const Real radius = 15999 * unit * towards(half_width).real();
        const Spot corner = radius * towards(half_width);
        const std::string fan = " radius=" + text_of(radius) + " angle=" + std::to_string(2 * half_width);
        const std::array<std::string, 5> figures{
            "sector" + fan, "sector inner=" + text_of(radius * any_fraction(rng)) + fan,
            "box from=" + text_of(Spot{16000 * unit - corner.real(), -corner.imag()}) +
                " to=" + text_of(corner),
            "capsule length=15999 radius=0.25",
            "triangle points=(0 0)" + text_of(corner) + text_of(std::conj(corner))};
        const std::string text = any_of(rng, figures) + " turn=" + turn +
                                 " at=" + text_of(-7999.5L * unit * towards(std::stold(turn)));
        if (is_in_reach(text)) {
            return placed_anywhere(rng, text);
        }
    }
}

Body body_near(Rng& rng, const Case& placed, Fixed radius, Real spread) {
    const auto [edge, way] = any_edge_point(rng, placed);
    return {point_at(edge + way * (radius.raw() + any_gap(rng, spread))), radius};
}

MovingBody path_near(Rng& rng, const Case& placed, Fixed radius, Real spread) {
    const auto [edge, way] = any_edge_point(rng, placed);
    const Spot nearest = edge + way * (radius.raw() + any_gap(rng, spread));
    const Spot heading = one_in(rng, 2) ? way * Spot{0, 1} : any_direction(rng);
    const Real before = any_length(rng, Fixed::max()).raw();
    const Real after = any_length(rng, Fixed::max()).raw();
    return {point_at(nearest - before * heading), point_at(nearest + after * heading), radius};
}

Vec2 mirrored(Mirror mirror, Vec2 point) {
    if (mirror == Mirror::quarter_turn) {
        return {-point.y, point.x};
    }
    return mirror == Mirror::in_x_axis ? Vec2{point.x, -point.y} : Vec2{-point.x, point.y};
}

MovingBody mirrored(Mirror mirror, const MovingBody& body) {
    return {mirrored(mirror, body.from), mirrored(mirror, body.to), body.radius};
}

Angle mirrored(Mirror mirror, Angle heading) {
    if (mirror == Mirror::quarter_turn) {
        return heading + Arc::full_turn() / 4;
    }
    return mirror == Mirror::in_x_axis ? -heading : Angle{Arc::full_turn() / 2} - heading;
}

Shape mirrored(Mirror mirror, const Shape& shape) {
    std::vector<ShapePart> parts;
    for (std::size_t i = 0; i < shape.size(); ++i) {
        ShapePart& part = parts.emplace_back(shape[i]);
        // Either reflection swaps the shape's left and right.
        if (mirror != Mirror::quarter_turn) {
            reflect(part.figure);
            part.at.y = -part.at.y;
            part.turn = -part.turn;
        }
    }
    return Shape{std::span<const ShapePart>{parts}};
}

void Crowd::add(Body body) {
    x.push_back(body.position.x);
    y.push_back(body.position.y);
    radius.push_back(body.radius);
}

} // namespace test
} // namespace lockhit
