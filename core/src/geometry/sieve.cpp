#include "geometry/sieve.hpp"

#include <bit>

namespace lockhit::detail {
namespace {

/// Finer grains would gain nothing over the exact test's band, and would make ordinary bodies count as large.
constexpr int finest_shift = 6;

Sieve::Unit coarse_unit(Point unit) {
    const auto coarse = [](std::int64_t component) {
        return static_cast<std::int16_t>(
            std::clamp<std::int64_t>(shift_rounded(component, 15), -32767, 32767));
    };
    return {coarse(unit.x), coarse(unit.y)};
}

Sieve scaled_sieve(Sieve::Kind kind, Point origin, std::int64_t reach) {
    Sieve sieve;
    sieve.kind = kind;
    sieve.shift =
        64 - std::countl_zero(static_cast<std::uint64_t>(reach) / sieve_reach | 1U << (finest_shift - 1));
    sieve.origin_x = static_cast<std::int32_t>(origin.x >> sieve.shift);
    sieve.origin_y = static_cast<std::int32_t>(origin.y >> sieve.shift);
    sieve.radius_limit = static_cast<std::int16_t>(
        std::min<std::int32_t>(max_body_radius.raw() >> sieve.shift, sieve_large_body));
    return sieve;
}

std::int16_t grains(const Sieve& sieve, std::int64_t steps) {
    return static_cast<std::int16_t>(shift_rounded(steps, sieve.shift));
}

Sieve sieve_of(const RingForm& ring, const PartFrame& frame, SieveEdges& /*edges*/) {
    Sieve sieve = disc_sieve(frame.origin, ring.outer);
    sieve.kind = ring.inner == 0 ? Sieve::Kind::disc : Sieve::Kind::ring;
    sieve.inner = grains(sieve, ring.inner);
    return sieve;
}

Sieve sieve_of(const SectorForm& sector, const PartFrame& frame, SieveEdges& edges) {
    Sieve sieve = sieve_of(RingForm{sector.inner, sector.outer}, frame, edges);
    sieve.kind = Sieve::Kind::sector;
    sieve.axis = coarse_unit(frame.axis);
    sieve.side = coarse_unit(sector.edge);
    return sieve;
}

Sieve sieve_of(const BoxForm& box, const PartFrame& frame, SieveEdges& /*edges*/) {
    const Point half{(box.high.x - box.low.x) >> 1, (box.high.y - box.low.y) >> 1};
    Sieve sieve =
        scaled_sieve(Sieve::Kind::box, frame.to_world(box.low + half), half.x + half.y + box.rounding);
    sieve.axis = coarse_unit(frame.axis);
    sieve.half_length = grains(sieve, half.x);
    sieve.half_width = grains(sieve, half.y);
    sieve.outer = grains(sieve, box.rounding);
    return sieve;
}

Sieve sieve_of(const PolygonForm& polygon, const PartFrame& frame, SieveEdges& edges) {
    const Point first = polygon.corners.front();
    std::int64_t reach = 0;
    for (const Point corner : polygon.corners) {
        reach = std::max(reach, absolute(corner.x - first.x) + absolute(corner.y - first.y));
    }
    Sieve sieve = scaled_sieve(Sieve::Kind::polygon, frame.to_world(first), reach);
    const auto coarse = [&](Point corner) {
        const Point offset = turned_out_of(frame.axis, corner - first);
        return Point{grains(sieve, offset.x), grains(sieve, offset.y)};
    };
    std::size_t count = 0;
    for_each_edge(polygon, [&](Point fine_from, Point fine_to) {
        const Point from = coarse(fine_from);
        const Point to = coarse(fine_to);
        const Point unit = Direction::between(from.saturated(), to.saturated());
        edges[count++] = {static_cast<std::int16_t>(from.x), static_cast<std::int16_t>(from.y),
                          static_cast<std::int16_t>(to.y),
                          static_cast<std::int16_t>(unscaled(dot(unit, to - from) / 2)), coarse_unit(unit)};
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
