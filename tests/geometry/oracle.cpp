#include "geometry/oracle.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <sstream>

namespace lockhit::test {
namespace {

constexpr Real infinity = std::numeric_limits<Real>::infinity();

Real size(Spot offset) {
    return std::sqrt(offset.real() * offset.real() + offset.imag() * offset.imag());
}

Real dot(Spot a, Spot b) {
    return a.real() * b.real() + a.imag() * b.imag();
}

Real cross(Spot a, Spot b) {
    return a.real() * b.imag() - a.imag() * b.real();
}

/// The fraction of the way from `from` to `to` at which their line is nearest to `point`.
Real nearest_fraction(Spot point, Spot from, Spot to) {
    return from == to ? 0 : dot(point - from, to - from) / dot(to - from, to - from);
}

/// The numbers after each key of one part's text.
using Settings = std::map<std::string, std::vector<std::string>>;

Real length_of(Settings& settings, const std::string& key) {
    return settings[key].empty() ? 0 : steps_of(settings[key][0]);
}

std::vector<Spot> spots_of(const std::vector<std::string>& numbers) {
    std::vector<Spot> spots;
    for (std::size_t i = 0; i < numbers.size(); i += 2) {
        spots.emplace_back(steps_of(numbers[i]), steps_of(numbers[i + 1]));
    }
    return spots;
}

std::vector<Spot> corners_of(const std::string& kind, Settings& settings) {
    if (kind != "rect" && kind != "box") {
        return spots_of(settings["points"]);
    }
    const Real side = length_of(settings, "width") / 2;
    const Spot a = kind == "box" ? spots_of(settings["from"])[0] : Spot{-length_of(settings, "back"), -side};
    const Spot b = kind == "box" ? spots_of(settings["to"])[0] : Spot{length_of(settings, "length"), side};
    return {a, {b.real(), a.imag()}, b, {a.real(), b.imag()}};
}

void trace_boundary(TruePart& part) {
    const auto placed = [&part](Spot local) { return part.origin + local * part.forward; };
    const auto line = [&](Spot from, Spot to) { part.boundary.push_back({placed(from), placed(to)}); };
    const auto arc = [&](Spot centre, Real radius, Real first_degrees, Real degrees) {
        part.boundary.push_back({placed(centre + radius * towards(first_degrees)),
                                 placed(centre + radius * towards(first_degrees + degrees)), placed(centre),
                                 radius, degrees * pi / 180});
    };
    if (!part.corners.empty()) {
        for (std::size_t i = 0; i < part.corners.size(); ++i) {
            line(part.corners[i], part.corners[(i + 1) % part.corners.size()]);
        }
    } else if (part.kind == "capsule") {
        arc(0, part.radius, 90, 180);
        arc(part.length, part.radius, -90, 180);
        line({0, part.radius}, {part.length, part.radius});
        line({0, -part.radius}, {part.length, -part.radius});
    } else {
        arc(0, part.radius, -part.degrees / 2, part.degrees);
        if (part.inner > 0) {
            arc(0, part.inner, -part.degrees / 2, part.degrees);
        }
        if (part.degrees < 360) {
            for (const Spot side : {towards(part.degrees / 2), towards(-part.degrees / 2)}) {
                line(part.inner * side, part.radius * side);
            }
        }
    }
}

TruePart read_part(std::istream& words, Spot anchor, Spot forward) {
    TruePart part;
    words >> part.kind;
    Settings settings;
    std::string key;
    for (std::string word; words >> word && word != "+";) {
        if (word[0] >= 'a') {
            key = word;
        } else {
            settings[key].push_back(word);
        }
    }
    part.inner = length_of(settings, "inner");
    part.radius = length_of(settings, "radius");
    part.length = length_of(settings, "length");
    part.degrees = settings["angle"].empty() ? 360 : std::stold(settings["angle"][0]);
    part.corners = corners_of(part.kind, settings);
    part.origin = anchor + (settings["at"].empty() ? 0 : spots_of(settings["at"])[0]) * forward;
    part.forward = forward * towards(settings["turn"].empty() ? 0 : std::stold(settings["turn"][0]));
    trace_boundary(part);
    return part;
}

/// Every fraction of a path at which it can be nearest to the piece.
std::vector<Real> telling_fractions(const Piece& piece, Spot from, Spot to) {
    std::vector<Real> fractions{0, 1, nearest_fraction(piece.from, from, to),
                                nearest_fraction(piece.to, from, to)};
    const Spot motion = to - from;
    if (piece.radius > 0) {
        const Real middle = nearest_fraction(piece.centre, from, to);
        const Real aside = size(from + middle * motion - piece.centre);
        const Real half_chord = std::sqrt(std::max(piece.radius * piece.radius - aside * aside, Real{0}));
        fractions.insert(fractions.end(),
                         {middle, middle - half_chord / size(motion), middle + half_chord / size(motion)});
    } else if (const Real slant = cross(motion, piece.to - piece.from); slant != 0) {
        fractions.push_back(cross(piece.from - from, piece.to - piece.from) / slant);
    }
    return fractions;
}

} // namespace

Real steps_of(const std::string& text) {
    return std::round(std::stold(text) * unit);
}

Spot towards(Real degrees) {
    return std::polar(Real{1}, degrees * pi / 180);
}

Real distance_to_segment(Spot point, Spot from, Spot to) {
    return size(from + std::clamp<Real>(nearest_fraction(point, from, to), 0, 1) * (to - from) - point);
}

Spot Piece::at(Real fraction) const {
    if (radius > 0) {
        return centre + (from - centre) * std::polar(Real{1}, span * fraction);
    }
    return from + fraction * (to - from);
}

Spot Piece::normal(Real fraction) const {
    if (radius > 0) {
        return (at(fraction) - centre) / radius;
    }
    return from == to ? 1 : (to - from) * Spot{0, 1} / size(to - from);
}

bool Piece::faces(Spot offset) const {
    const Real turn = std::atan2(cross(from - centre, offset), dot(from - centre, offset));
    return radius > 0 && (turn < 0 ? turn + 2 * pi : turn) <= span;
}

Real Piece::distance_to(Spot point) const {
    if (radius == 0) {
        return distance_to_segment(point, from, to);
    }
    if (faces(point - centre)) {
        return std::abs(size(point - centre) - radius);
    }
    return std::min(size(point - from), size(point - to));
}

bool TruePart::contains(Spot point) const {
    const Spot local = (point - origin) * std::conj(forward);
    if (!corners.empty()) {
        // Even-odd, along a ray that no edge is parallel to.
        static const Spot ray = towards(57.2957795L);
        bool inside = false;
        for (const Piece& edge : boundary) {
            const Real before = cross(ray, edge.from - point);
            const Real after = cross(ray, edge.to - point);
            if ((before < 0) != (after < 0) && dot(ray, edge.at(before / (before - after)) - point) > 0) {
                inside = !inside;
            }
        }
        return inside;
    }
    if (kind == "capsule") {
        return distance_to_segment(local, 0, length) <= radius;
    }
    return size(local) >= inner && size(local) <= radius && std::abs(std::arg(local)) <= degrees * pi / 360;
}

Real TruePart::distance_to_boundary(Spot point) const {
    Real nearest = infinity;
    for (const Piece& piece : boundary) {
        nearest = std::min(nearest, piece.distance_to(point));
    }
    return nearest;
}

TrueShape::TrueShape(const std::string& text, Spot anchor, Spot forward) {
    std::string spaced = text;
    std::replace_if(
        spaced.begin(), spaced.end(), [](char c) { return c == '=' || c == '(' || c == ')'; }, ' ');
    for (std::istringstream words{spaced}; words;) {
        parts.push_back(read_part(words, anchor, forward));
    }
}

Real TrueShape::distance_to(Spot point) const {
    Real nearest = infinity;
    for (const TruePart& part : parts) {
        nearest = std::min(nearest, part.contains(point) ? 0 : part.distance_to_boundary(point));
    }
    return nearest;
}

Real TrueShape::distance_to(Spot from, Spot to) const {
    Real nearest = distance_to(from);
    if (from == to) {
        return nearest;
    }
    for (const TruePart& part : parts) {
        for (const Piece& piece : part.boundary) {
            for (const Real fraction : telling_fractions(piece, from, to)) {
                const Spot point = from + std::clamp<Real>(fraction, 0, 1) * (to - from);
                nearest = std::min(nearest, piece.distance_to(point));
            }
        }
    }
    return nearest;
}

Real TrueShape::furthest_from(Spot point) const {
    Real furthest = 0;
    for (const TruePart& part : parts) {
        for (const Piece& piece : part.boundary) {
            const Spot away = piece.centre - point;
            furthest = std::max({furthest, size(piece.from - point), size(piece.to - point),
                                 piece.faces(away) ? size(away) + piece.radius : 0});
        }
    }
    return furthest;
}

Real TrueShape::furthest_along(Spot direction) const {
    Real furthest = -infinity;
    for (const TruePart& part : parts) {
        for (const Piece& piece : part.boundary) {
            furthest = std::max({furthest, dot(piece.from, direction), dot(piece.to, direction)});
            if (piece.faces(direction)) {
                furthest = std::max(furthest, dot(piece.centre, direction) + piece.radius);
            }
        }
    }
    return furthest;
}

} // namespace lockhit::test
