// What each kind of sieve says of a vector of bodies. kernel_highway.cpp includes this once for each
// instruction set, so it has no include guard.
#include "geometry/kernel.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lockhit::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::int16_t, 2 * block_size>;
using Lanes = hn::Vec<Tag>;
using Mask = hn::Mask<Tag>;

/// Bodies in grains from the sieve's origin.
struct CoarseBodies {
    Lanes x;
    Lanes y;
    Lanes radius;
};

struct Verdict {
    Mask surely_hit;
    Mask surely_missed;
};

HWY_INLINE Lanes all(int value) {
    return hn::Set(Tag{}, static_cast<std::int16_t>(value));
}

/// How far (x, y) is along `unit`.
HWY_INLINE Lanes along(Sieve::Unit unit, Lanes x, Lanes y) {
    return hn::Add(hn::MulFixedPoint15(x, all(unit.x)), hn::MulFixedPoint15(y, all(unit.y)));
}

/// How far (x, y) is to the left of `unit`.
HWY_INLINE Lanes left_of(Sieve::Unit unit, Lanes x, Lanes y) {
    return hn::Sub(hn::MulFixedPoint15(y, all(unit.x)), hn::MulFixedPoint15(x, all(unit.y)));
}

/// In 2^15ths, rounded. Three such roundings differ from the truth by under 2, so a comparison that allows
/// for more than 1 between integers is safe.
HWY_INLINE Lanes squared(Lanes length) {
    return hn::MulFixedPoint15(length, length);
}

HWY_INLINE Mask surely_less(Lanes a_squared, Lanes b_squared) {
    return hn::Lt(hn::Add(a_squared, all(1)), b_squared);
}

HWY_INLINE Lanes at_least_zero(Lanes length) {
    return hn::Max(length, all(0));
}

HWY_INLINE Verdict sift_disc(const Sieve& sieve, const CoarseBodies& bodies) {
    const Lanes range = hn::Add(squared(bodies.x), squared(bodies.y));
    return {
        surely_less(range, squared(at_least_zero(hn::Add(bodies.radius, all(sieve.outer - sieve_error))))),
        surely_less(squared(hn::Add(bodies.radius, all(sieve.outer + sieve_error))), range)};
}

HWY_INLINE Verdict sift_ring(const Sieve& sieve, const CoarseBodies& bodies) {
    const Verdict disc = sift_disc(sieve, bodies);
    const Lanes range = hn::Add(squared(bodies.x), squared(bodies.y));
    const Lanes widest_hole = hn::Sub(all(sieve.inner + sieve_error), bodies.radius);
    const Lanes narrowest_hole = at_least_zero(hn::Sub(all(sieve.inner - sieve_error), bodies.radius));
    const Mask out_of_hole = hn::Or(hn::Lt(widest_hole, all(0)), surely_less(squared(widest_hole), range));
    return {hn::And(disc.surely_hit, out_of_hole),
            hn::Or(disc.surely_missed, surely_less(range, squared(narrowest_hole)))};
}

/// Whether a body surely overlaps the part of an edge's line from `start` to `end`.
HWY_INLINE Mask over_edge(Lanes forward, Lanes aside, Lanes radius, int start, int end) {
    const Mask level =
        hn::And(hn::Gt(forward, all(start + sieve_error)), hn::Lt(forward, all(end - sieve_error)));
    return hn::And(level, hn::Lt(hn::Abs(aside), hn::Sub(radius, all(sieve_error))));
}

HWY_INLINE Verdict sift_sector(const Sieve& sieve, const CoarseBodies& bodies) {
    const Verdict ring = sieve.inner == 0 ? sift_disc(sieve, bodies) : sift_ring(sieve, bodies);
    const Lanes x = along(sieve.axis, bodies.x, bodies.y);
    const Lanes y = hn::Abs(left_of(sieve.axis, bodies.x, bodies.y));
    const Lanes forward = along(sieve.side, x, y);
    const Lanes outside = left_of(sieve.side, x, y);
    const Lanes reach = hn::Add(bodies.radius, all(sieve_error));

    const Mask between_edges = hn::Lt(outside, all(-sieve_error));
    const Mask behind_apex = hn::And(hn::Gt(outside, all(sieve_error)), hn::Lt(forward, hn::Neg(reach)));
    return {hn::Or(hn::And(between_edges, ring.surely_hit),
                   over_edge(forward, outside, bodies.radius, sieve.inner, sieve.outer)),
            hn::Or(ring.surely_missed, hn::Or(hn::Gt(outside, reach), behind_apex))};
}

HWY_INLINE Verdict sift_box(const Sieve& sieve, const CoarseBodies& bodies) {
    const Lanes past_end = hn::Sub(hn::Abs(along(sieve.axis, bodies.x, bodies.y)), all(sieve.half_length));
    const Lanes past_side = hn::Sub(hn::Abs(left_of(sieve.axis, bodies.x, bodies.y)), all(sieve.half_width));
    const Lanes further = hn::Max(past_end, past_side);
    const Lanes nearer = at_least_zero(hn::Add(hn::Min(past_end, past_side), all(sieve_error)));
    // Squares are too coarse for a small body, so a corner's circle is taken between two octagons.
    constexpr int tan_22_5_degrees = 13'573;
    constexpr Sieve::Unit diagonal{23'170, 23'170};
    const Lanes most_gap = hn::Add(further, hn::MulFixedPoint15(nearer, all(tan_22_5_degrees)));
    const Lanes least_gap =
        hn::Max(further, hn::Sub(along(diagonal, past_end, past_side), all(sieve_error / 2)));
    return {hn::Lt(most_gap, hn::Add(bodies.radius, all(sieve.outer - sieve_error))),
            hn::Gt(least_gap, hn::Add(bodies.radius, all(sieve.outer + sieve_error)))};
}

HWY_INLINE Verdict sift_polygon(const Sieve& sieve, const CoarseBodies& bodies) {
    Mask inside = hn::FirstN(Tag{}, 0);
    Mask below_start = hn::Lt(bodies.y, all(sieve.edges.front().from_y));
    Lanes least_gap = all(INT16_MAX);
    Lanes most_gap = least_gap;
    for (const Sieve::Edge& edge : sieve.edges) {
        const Lanes x = hn::Sub(bodies.x, all(edge.from_x));
        const Lanes y = hn::Sub(bodies.y, all(edge.from_y));
        const Lanes past_end =
            hn::Sub(hn::Abs(hn::Sub(along(edge.unit, x, y), all(edge.half_length))), all(edge.half_length));
        const Lanes aside = left_of(edge.unit, x, y);

        const Mask below_end = hn::Lt(bodies.y, all(edge.to_y));
        const Mask straddles = hn::Xor(below_start, below_end);
        inside = hn::Xor(inside, hn::And(straddles, hn::Xor(hn::Gt(aside, all(0)), below_start)));
        below_start = below_end;

        // Where the side of the edge counted, all of its line is too close to call, and not just the edge.
        least_gap = hn::Min(least_gap, hn::Max(hn::IfThenZeroElse(straddles, past_end), hn::Abs(aside)));
        // With the radius added, a body that is not level with the edge cannot come out as touching it.
        most_gap = hn::Min(most_gap, hn::Max(hn::SaturatedAdd(past_end, bodies.radius), hn::Abs(aside)));
    }
    const Mask on_edge = hn::Lt(most_gap, hn::Sub(bodies.radius, all(sieve_error)));
    const Mask clear = hn::Gt(least_gap, hn::Add(bodies.radius, all(sieve_error)));
    return {hn::Or(on_edge, hn::And(clear, inside)), hn::AndNot(inside, clear)};
}

} // namespace lockhit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
