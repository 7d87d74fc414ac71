#include "oracle.hpp"

#include <algorithm>
#include <numbers>
#include <queue>

namespace lockhit::test {
namespace {

/// Far less than a step, and far more than the error of a `double`.
constexpr Real hair = 1e-3L;
constexpr Real world_edge = 16'000.0L * 65'536;
constexpr std::size_t no_stop = SIZE_MAX;

Real dot_of(Spot a, Spot b) {
    return a.real() * b.real() + a.imag() * b.imag();
}

Real cross_of(Spot a, Spot b) {
    return a.real() * b.imag() - a.imag() * b.real();
}

bool is_in_world(Spot spot) {
    return std::max(std::abs(spot.real()), std::abs(spot.imag())) <= world_edge + hair;
}

bool is_inside(const std::vector<Spot>& polygon, Spot spot) {
    bool inside = false;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Spot a = polygon[i] - spot;
        const Spot b = polygon[(i + 1) % polygon.size()] - spot;
        inside ^= (a.imag() > 0) != (b.imag() > 0) && (cross_of(a, b) > 0) == (b.imag() > 0);
    }
    return inside;
}

} // namespace

Vec2 point_of(Spot spot) {
    const auto rounded = [](Real steps) {
        return Fixed::from_raw(std::llround(std::clamp(steps, -world_edge, world_edge)));
    };
    return {rounded(spot.real()), rounded(spot.imag())};
}

Spot Stroke::nearest_to(Spot spot) const {
    const Spot way = to - from;
    return from == to ? from
                      : from + way * std::clamp<Real>(dot_of(spot - from, way) / dot_of(way, way), 0, 1);
}

Real Stroke::gap_to(Spot start, Spot end) const {
    const Stroke way{start, end, thickness};
    return crossing_depth(start, end) > 0
               ? -thickness
               : std::min({gap_to(start), gap_to(end), way.gap_to(from), way.gap_to(to)});
}

Real Stroke::crossing_depth(Spot start, Spot end) const {
    const auto straddle = [](Spot a, Spot b, Spot one, Spot other) {
        const Real first = cross_of(b - a, one - a);
        const Real second = cross_of(b - a, other - a);
        return first * second >= 0 ? 0 : std::min(std::abs(first), std::abs(second)) / size_of(b - a);
    };
    return std::min(straddle(from, to, start, end), straddle(start, end, from, to));
}

TrueWalls::TrueWalls(std::span<const Wall> walls) {
    for (const Wall& wall : walls) {
        std::vector<Spot> spots(wall.points.size());
        std::transform(wall.points.begin(), wall.points.end(), spots.begin(), spot_of);
        for (std::size_t i = 0; i < (spots.size() == 2 ? 1 : spots.size()); ++i) {
            strokes_.push_back(
                {spots[i], spots[(i + 1) % spots.size()], static_cast<Real>(wall.radius.raw())});
        }
        if (spots.size() > 2) {
            polygons_.push_back(spots);
        }
    }
}

Real TrueWalls::clearance(Spot spot) const {
    Real least = endless;
    for (const Stroke& stroke : strokes_) {
        least = std::min(least, stroke.gap_to(spot));
    }
    const bool is_in_one = std::any_of(polygons_.begin(), polygons_.end(),
                                       [spot](const auto& polygon) { return is_inside(polygon, spot); });
    return is_in_one ? -std::abs(least) : least;
}

Real TrueWalls::clearance(Spot from, Spot to) const {
    Real least = endless;
    for (const Stroke& stroke : strokes_) {
        least = std::min(least, stroke.gap_to(from, to) - stroke.crossing_depth(from, to));
    }
    return least;
}

/// Round the end of a stroke, or with no radius, one of the spots.
struct TrueWays::Circle {
    Spot centre;
    Real radius = 0;
    std::size_t spot = no_stop;
    /// The angles at which a way can join it, with their numbers, and some at which it is blocked.
    std::vector<std::pair<Real, std::size_t>> stops{};
};

TrueWays::TrueWays(const TrueWalls& walls, Real radius, std::span<const Spot> spots)
    : strokes_{walls.strokes()}, radius_{radius}, spot_count_{spots.size()}, links_(spots.size()) {
    std::vector<Circle> circles;
    for (std::size_t spot = 0; spot < spots.size(); ++spot) {
        if (walls.clearance(spots[spot]) >= radius - hair) {
            circles.push_back({spots[spot], 0, spot});
        }
    }
    for (const Stroke& stroke : strokes_) {
        for (const Spot end : {stroke.from, stroke.to}) {
            const Circle made{end, radius + stroke.thickness};
            if (std::none_of(circles.begin(), circles.end(), [&made](const Circle& each) {
                    return each.centre == made.centre && each.radius == made.radius;
                })) {
                circles.push_back(made);
            }
        }
    }
    for (std::size_t one = 0; one < circles.size(); ++one) {
        for (std::size_t other = one + 1; other < circles.size(); ++other) {
            add_bitangents(circles[one], circles[other]);
        }
        add_arcs(circles[one]);
    }
}

bool TrueWays::is_clear(Spot from, Spot to) const {
    const auto blocks = [&](const Stroke& stroke) {
        const Real reach = radius_ + stroke.thickness;
        const auto is_apart = [reach](Real a, Real b, Real c, Real d) {
            return std::min(a, b) > std::max(c, d) + reach || std::min(c, d) > std::max(a, b) + reach;
        };
        return !is_apart(from.real(), to.real(), stroke.from.real(), stroke.to.real()) &&
               !is_apart(from.imag(), to.imag(), stroke.from.imag(), stroke.to.imag()) &&
               stroke.gap_to(from, to) < radius_ - hair;
    };
    return is_in_world(from) && is_in_world(to) && std::none_of(strokes_.begin(), strokes_.end(), blocks);
}

void TrueWays::link(std::size_t one, std::size_t other, Real length) {
    links_[one].emplace_back(other, length);
    links_[other].emplace_back(one, length);
}

void TrueWays::add_bitangents(Circle& one, Circle& other) {
    const Real apart = size_of(other.centre - one.centre);
    if (apart == 0 && one.radius + other.radius == 0) {
        link(one.spot, other.spot, 0);
    }
    const auto stop_at = [this](Circle& circle, Spot normal) {
        if (circle.spot != no_stop) {
            return circle.spot;
        }
        circle.stops.emplace_back(std::arg(normal), links_.size());
        links_.emplace_back();
        return links_.size() - 1;
    };
    for (const Real far_side : {1.0L, -1.0L}) {
        const Real lean = one.radius - far_side * other.radius;
        if (apart == 0 || std::abs(lean) > apart + hair || (far_side < 0 && one.radius == 0)) {
            continue;
        }
        const Real rise = std::sqrt(std::max<Real>(apart * apart - lean * lean, 0));
        for (const Real hand : {1.0L, -1.0L}) {
            const Spot normal = (other.centre - one.centre) * Spot{lean, hand * rise} / (apart * apart);
            if (is_clear(one.centre + normal * one.radius,
                         other.centre + normal * (far_side * other.radius))) {
                const std::size_t first = stop_at(one, normal);
                link(first, stop_at(other, normal * far_side), rise);
            }
        }
    }
}

/// An arc whose ends are free is nearest to a stroke where it faces one of its ends or its side, or crosses
/// it.
void TrueWays::add_arcs(Circle& circle) {
    std::vector<Spot> ways{{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (const Stroke& stroke : strokes_) {
        if (circle.stops.empty() || stroke.gap_to(circle.centre) > circle.radius + radius_) {
            continue;
        }
        const Spot along =
            stroke.from == stroke.to ? 1 : (stroke.to - stroke.from) / size_of(stroke.to - stroke.from);
        const Real side = cross_of(along, stroke.from - circle.centre);
        const Real run = std::sqrt(std::max<Real>(circle.radius * circle.radius - side * side, 0));
        ways.insert(ways.end(), {stroke.from - circle.centre, stroke.to - circle.centre, along * Spot{0, 1},
                                 along * Spot{0, -1}, along * Spot{run, side}, along * Spot{-run, side}});
    }
    for (const Spot way : ways) {
        const Spot there = circle.centre + std::polar(circle.radius, std::arg(way));
        if (!is_clear(there, there)) {
            circle.stops.emplace_back(std::arg(way), no_stop);
        }
    }
    std::sort(circle.stops.begin(), circle.stops.end());
    for (std::size_t i = 0, count = circle.stops.size(); i < count; ++i) {
        const auto [angle, stop] = circle.stops[i];
        const auto [next_angle, next_stop] = circle.stops[(i + 1) % count];
        if (stop != no_stop && next_stop != no_stop) {
            link(stop, next_stop,
                 circle.radius * (next_angle - angle + (i + 1 == count ? 2 * std::numbers::pi_v<Real> : 0)));
        }
    }
}

std::vector<Real> TrueWays::lengths_from(std::size_t spot) const {
    std::vector<Real> lengths(links_.size(), endless);
    std::priority_queue<std::pair<Real, std::size_t>> open;
    for (open.emplace(0, spot); !open.empty();) {
        const auto [negated, stop] = open.top();
        open.pop();
        if (lengths[stop] == endless) {
            lengths[stop] = -negated;
            for (const auto& [next, length] : links_[stop]) {
                open.emplace(negated - length, next);
            }
        }
    }
    lengths.resize(spot_count_);
    return lengths;
}

} // namespace lockhit::test
