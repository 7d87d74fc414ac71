// The sieves in vector form. Highway compiles this file once for each instruction set.
#include "geometry/kernel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/kernel_highway.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lockhit::detail::HWY_NAMESPACE {

// One lane gains nothing, and the types of scalable vectors cannot be members of a struct.
#if HWY_TARGET == HWY_SCALAR || HWY_HAVE_SCALABLE || (HWY_TARGET & (HWY_SVE_256 | HWY_SVE2_128)) != 0

SiftBlocks sift_of_target() {
    return nullptr;
}

#else

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<std::int16_t, block_size>;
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

HWY_INLINE Lanes load_grains(const Fixed* column, int shift, std::int32_t origin, int lowest, int highest) {
    const hn::RepartitionToWide<Tag> wide;
    const hn::Half<Tag> half;
    const auto* steps = reinterpret_cast<const std::int32_t*>(column);
    const auto narrowed = [&](const std::int32_t* from) HWY_ATTR {
        return hn::DemoteTo(half,
                            hn::Sub(hn::ShiftRightSame(hn::LoadU(wide, from), shift), hn::Set(wide, origin)));
    };
    const Lanes grains = hn::Combine(Tag{}, narrowed(steps + hn::Lanes(wide)), narrowed(steps));
    return hn::Min(hn::Max(grains, all(lowest)), all(highest));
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
    const Lanes furthest = hn::Max(past_end, past_side);
    const Mask facing_an_edge = hn::Lt(hn::Min(past_end, past_side), all(-sieve_error));
    return {hn::And(facing_an_edge, hn::Lt(furthest, hn::Add(bodies.radius, all(sieve.outer - sieve_error)))),
            hn::Gt(furthest, hn::Add(bodies.radius, all(sieve.outer + sieve_error)))};
}

HWY_INLINE Verdict sift_polygon(const Sieve& sieve, const CoarseBodies& bodies) {
    const Lanes reach = hn::Add(bodies.radius, all(sieve_error));
    Mask inside = hn::FirstN(Tag{}, 0);
    Mask doubtful = inside;
    Mask on_edge = inside;
    for (const Sieve::Edge& edge : sieve.edges) {
        const Lanes x = hn::Sub(bodies.x, all(edge.from_x));
        const Lanes y = hn::Sub(bodies.y, all(edge.from_y));
        const Lanes forward = along(edge.unit, x, y);
        const Lanes aside = left_of(edge.unit, x, y);

        const Mask straddles = hn::Xor(hn::Lt(y, all(0)), hn::Lt(bodies.y, all(edge.to_y)));
        const Mask before_edge = hn::Xor(hn::Gt(aside, all(0)), hn::Lt(y, all(0)));
        inside = hn::Xor(inside, hn::And(straddles, before_edge));

        // Near the edge itself, or so near its line that the side taken above may be the wrong one.
        const Mask level =
            hn::And(hn::Gt(forward, hn::Neg(reach)), hn::Lt(forward, hn::Add(reach, all(edge.length))));
        doubtful = hn::Or(doubtful, hn::And(hn::Or(level, straddles), hn::Lt(hn::Abs(aside), reach)));
        on_edge = hn::Or(on_edge, over_edge(forward, aside, bodies.radius, 0, edge.length));
    }
    return {hn::Or(on_edge, hn::AndNot(doubtful, inside)), hn::Not(hn::Or(doubtful, inside))};
}

HWY_INLINE std::uint16_t bits_of(Mask mask, std::size_t first_lane) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag{}, mask, bytes.data());
    return static_cast<std::uint16_t>(static_cast<unsigned>(bytes[0] | bytes[1] << 8) << first_lane);
}

// The sieve is a copy, so that the compiler knows that writing the results leaves it alone.
template <Verdict (*Sift)(const Sieve&, const CoarseBodies&)>
void sift_with(const Sieve sieve, const BodyColumns columns, Blocks& blocks) {
    for (std::size_t block = 0; block < blocks.count; ++block) {
        for (std::size_t lane = 0; lane < block_size; lane += hn::Lanes(Tag{})) {
            const std::size_t body = blocks.first_body[block] + lane;
            const CoarseBodies bodies{
                load_grains(&columns.x[body], sieve.shift, sieve.origin_x, -sieve_far, sieve_far),
                load_grains(&columns.y[body], sieve.shift, sieve.origin_y, -sieve_far, sieve_far),
                load_grains(&columns.radius[body], sieve.shift, 0, 0, sieve.radius_limit)};
            const Verdict verdict = Sift(sieve, bodies);
            const Mask small = hn::Lt(bodies.radius, all(sieve_large_body));
            // A body too large to measure hits at least what the largest measurable one does.
            blocks.surely_hit[block] |= bits_of(verdict.surely_hit, lane);
            blocks.maybe_hit[block] |= bits_of(hn::Not(hn::And(small, verdict.surely_missed)), lane);
        }
    }
}

void sift_blocks(const Sieve& sieve, const BodyColumns& bodies, Blocks& blocks) {
    switch (sieve.kind) {
    case Sieve::Kind::disc:
        return sift_with<sift_disc>(sieve, bodies, blocks);
    case Sieve::Kind::ring:
        return sift_with<sift_ring>(sieve, bodies, blocks);
    case Sieve::Kind::sector:
        return sift_with<sift_sector>(sieve, bodies, blocks);
    case Sieve::Kind::box:
        return sift_with<sift_box>(sieve, bodies, blocks);
    case Sieve::Kind::polygon:
        return sift_with<sift_polygon>(sieve, bodies, blocks);
    }
}

SiftBlocks sift_of_target() {
    return &sift_blocks;
}

#endif

} // namespace lockhit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace lockhit::detail {

HWY_EXPORT(sift_of_target);

SiftBlocks best_sift() {
    return HWY_DYNAMIC_DISPATCH(sift_of_target)();
}

std::vector<Kernel> supported_kernels() {
    std::vector<Kernel> kernels{Kernel{}};
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
    kernels.push_back({hwy::TargetName(HWY_STATIC_TARGET), best_sift()});
#else
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        // A chooser of our own leaves the process-wide choice, which the game may share, as it is.
        hwy::ChosenTarget chooser;
        chooser.Update(target);
        kernels.push_back(
            {hwy::TargetName(target), HWY_DISPATCH_TABLE(sift_of_target)[chooser.GetIndex()]()});
    }
#endif
    kernels.erase(std::remove_if(kernels.begin() + 1, kernels.end(),
                                 [](const Kernel& kernel) { return kernel.sift == nullptr; }),
                  kernels.end());
    return kernels;
}

} // namespace lockhit::detail
#endif
