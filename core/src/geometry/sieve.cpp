#include "geometry/sieve.hpp"

#include <bit>

namespace lockhit::detail {
namespace {

/// Finer grains would gain nothing over the exact test's band, and would make ordinary bodies count as large.
constexpr int finest_shift = 6;

constexpr int keeps_grains = 15;
constexpr int halves_grains = 14;

Sieve::Unit coarse_unit(Point unit, int fraction_bits) {
    const auto coarse = [fraction_bits](std::int64_t component) {
        return Sieve::Spread::of(std::clamp<std::int64_t>(
            shift_rounded(component, Direction::fraction_bits - fraction_bits), -32767, 32767));
    };
    return {coarse(unit.x), coarse(unit.y)};
}

Sieve scaled_sieve(Sieve::Kind kind, Point origin, std::int64_t reach) {
    Sieve sieve;
    sieve.kind = kind;
    sieve.shift =
        64 - std::countl_zero(static_cast<std::uint64_t>(reach) / sieve_reach | 1U << (finest_shift - 1));
    sieve.origin_x = static_cast<std::int32_t>(origin.x >> (sieve.shift - 1));
    sieve.origin_y = static_cast<std::int32_t>(origin.y >> (sieve.shift - 1));
    sieve.radius_limit = static_cast<std::int16_t>(
        std::min<std::int32_t>(max_body_radius.raw() >> sieve.shift, sieve_large_body));
    return sieve;
}

std::int16_t grains(const Sieve& sieve, std::int64_t steps) {
    return static_cast<std::int16_t>(shift_rounded(steps, sieve.shift));
}

Sieve::Stretch stretch_of(std::int64_t start, std::int64_t end) {
    return {Sieve::Spread::of(INT16_MIN - start - sieve_error),
            Sieve::Spread::of(INT16_MIN + std::max<std::int64_t>(end - start - 2 * sieve_error, 0))};
}

Sieve sieve_of(const RingForm& ring, const PartFrame& frame, SieveEdges& /*edges*/) {
    Sieve sieve = disc_sieve(frame.origin, ring.outer);
    sieve.kind = ring.inner == 0 ? Sieve::Kind::disc : Sieve::Kind::ring;
    sieve.inner = grains(sieve, ring.inner);
    return sieve;
}

Sieve sieve_of(const SectorForm& sector, const PartFrame& frame, SieveEdges& edges) {
    Sieve sieve = sieve_of(RingForm{sector.inner, sector.outer}, frame, edges);
    sieve.kind = sector.inner == 0 ? Sieve::Kind::sector : Sieve::Kind::hollow_sector;
    sieve.axis = coarse_unit(frame.axis, halves_grains);
    sieve.side_stretch = stretch_of(sieve.inner, sieve.outer);
    sieve.side = coarse_unit(sector.edge, keeps_grains);
    return sieve;
}

Sieve sieve_of(const BoxForm& box, const PartFrame& frame, SieveEdges& /*edges*/) {
    const Point half{(box.high.x - box.low.x) >> 1, (box.high.y - box.low.y) >> 1};
    Sieve sieve = scaled_sieve(box.rounding == 0 ? Sieve::Kind::box : Sieve::Kind::rounded_box,
                               frame.to_world(box.low + half), half.x + half.y + box.rounding);
    sieve.axis = coarse_unit(frame.axis, halves_grains);
    sieve.half_length = grains(sieve, half.x);
    sieve.half_width = grains(sieve, half.y);
    sieve.outer = grains(sieve, box.rounding);
    return sieve;
}

/// The edge between two offsets from the origin, in steps.
Sieve::Edge edge_of(const Sieve& sieve, Point from, Point to, Point unit) {
    const Point middle = turned_into(unit, {(from.x + to.x) / 2, (from.y + to.y) / 2});
    const auto spread = [&sieve](std::int64_t steps) { return Sieve::Spread::of(grains(sieve, steps)); };
    const std::int64_t half_length = unscaled(dot(unit, to - from) / 2);
    return {coarse_unit(unit, halves_grains),
            spread(half_length),
            spread(middle.x),
            spread(middle.y),
            spread(2 * to.y),
            stretch_of(grains(sieve, middle.x - half_length), grains(sieve, middle.x + half_length))};
}

Sieve sieve_of(const PolygonForm& polygon, const PartFrame& frame, SieveEdges& edges) {
    const Point first = polygon.corners.front();
    std::int64_t reach = 0;
    for (const Point corner : polygon.corners) {
        reach = std::max(reach, absolute(corner.x - first.x) + absolute(corner.y - first.y));
    }
    // Zero for what is no triangle.
    const std::int64_t winding =
        polygon.corners.size() == 3 ? cross(polygon.corners[1] - first, polygon.corners[2] - first) : 0;
    Sieve sieve = scaled_sieve(winding != 0 ? Sieve::Kind::triangle : Sieve::Kind::polygon,
                               frame.to_world(first), reach);
    std::size_t count = 0;
    const auto placed = [&](Point corner) { return turned_out_of(frame.axis, corner - first); };
    // Counting crossings needs edges that lead exactly from one coarse corner to the next.
    const auto snapped = [&](Point corner) {
        const std::int64_t grain = std::int64_t{1} << sieve.shift;
        return Point{grains(sieve, placed(corner).x) * grain, grains(sieve, placed(corner).y) * grain};
    };
    const auto towards = [](Point from, Point to) { return Direction::between({}, (to - from).saturated()); };
    for_each_edge(polygon, [&](Point from, Point to) {
        if (winding == 0) {
            edges[count++] = edge_of(sieve, snapped(from), snapped(to), towards(snapped(from), snapped(to)));
            return;
        }
        Point side = polygon.sides.empty() ? towards(from, to) : polygon.sides[count];
        if (winding > 0) {
            std::swap(from, to);
            side = Point{} - side;
        }
        edges[count++] = edge_of(sieve, placed(from), placed(to), turned_out_of(frame.axis, side));
    });
    sieve.edges = {edges.data(), count};
    return sieve;
}

} // namespace

Sieve disc_sieve(Point centre, std::int64_t radius) {
    Sieve sieve = scaled_sieve(Sieve::Kind::disc, centre, radius);
    sieve.outer = grains(sieve, radius);
    return sieve;
}

Sieve make_sieve(const PreparedPart& part, const Pose& pose, SieveEdges& edges) {
    const PartFrame frame{part, pose};
    return visit_form(part, [&](const auto& form) { return sieve_of(form, frame, edges); });
}

} // namespace lockhit::detail
