// The SIMD kernels. Highway compiles this file once for each instruction set.
#include "base/highway_targets.hpp"
#include "geometry/kernel.hpp"

#include <cstddef>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "geometry/kernel_highway.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

// One lane gains nothing, the types of scalable vectors cannot be members of a struct, and the bytes of a
// mask are read as a little-endian word.
#if (defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) || HWY_TARGET == HWY_SCALAR ||       \
    HWY_HAVE_SCALABLE || (HWY_TARGET & (HWY_SVE_256 | HWY_SVE2_128)) != 0

namespace lockhit::detail::HWY_NAMESPACE {

const Kernel* kernel_of_target() {
    return &plain_kernel;
}

} // namespace lockhit::detail::HWY_NAMESPACE

#else

#include "geometry/entries_highway.hpp"
#include "geometry/ids_highway.hpp"
#include "geometry/sift_highway.hpp"

HWY_BEFORE_NAMESPACE();
namespace lockhit::detail::HWY_NAMESPACE {

using WideTag = hn::RepartitionToWide<Tag>;

/// The lanes of `low` and those of `high`, saturated, in an order that `in_order` undoes.
HWY_INLINE Lanes narrowed(hn::Vec<WideTag> low, hn::Vec<WideTag> high) {
    // These pack both at once, four lanes from each by turns.
#if HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
    return hn::ReorderDemote2To(Tag{}, low, high);
#elif HWY_ARCH_X86 && HWY_TARGET < HWY_AVX2
    const hn::Repartition<std::uint64_t, Tag> fours;
    constexpr std::array<std::int64_t, 8> order{0, 2, 4, 6, 1, 3, 5, 7};
    return hn::BitCast(Tag{}, hn::TableLookupLanes(hn::BitCast(fours, hn::ReorderDemote2To(Tag{}, low, high)),
                                                   hn::SetTableIndices(fours, order.data())));
#else
    return hn::Combine(Tag{}, hn::DemoteTo(hn::Half<Tag>{}, high), hn::DemoteTo(hn::Half<Tag>{}, low));
#endif
}

/// Puts the bits of narrowed lanes in the order of their bodies, which costs less than moving the lanes.
HWY_INLINE std::uint64_t in_order(std::uint64_t bits) {
#if HWY_ARCH_X86 && HWY_TARGET == HWY_AVX2
    const std::uint64_t unlike = (bits ^ bits >> 4) & 0x00F0'00F0'00F0'00F0;
    bits ^= unlike | unlike << 4;
#endif
    return bits;
}

/// Half a vector of values from `low` on, and half from `high` on.
HWY_INLINE Lanes load_grains(const Fixed* column, std::size_t low, std::size_t high, int shift,
                             std::int32_t origin, int least, int most) {
    const auto from_origin = [&](std::size_t first) HWY_ATTR {
        const auto steps = hn::LoadU(WideTag{}, reinterpret_cast<const std::int32_t*>(column + first));
        return hn::Sub(hn::ShiftRightSame(steps, shift), hn::Set(WideTag{}, origin));
    };
    return hn::Min(hn::Max(narrowed(from_origin(low), from_origin(high)), all(least)), all(most));
}

template <class AnyTag>
HWY_INLINE std::uint64_t bits_of(AnyTag tag, hn::Mask<AnyTag> mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return bits;
}

/// Sifts the first `Bits` bodies of each word, or a few more.
template <Verdict (*Sift)(const Sieve&, const CoarseBodies&), std::size_t Bits>
void sift_words(const Sieve& HWY_RESTRICT sieve, const BodyColumns& HWY_RESTRICT columns,
                BodyBlocks& HWY_RESTRICT blocks) {
    constexpr std::size_t lanes = hn::MaxLanes(Tag{});
    for (std::size_t word = 0; word < blocks.words; ++word) {
        std::uint64_t hit = 0;
        std::uint64_t missed = 0;
        for (std::size_t bit = 0; bit < Bits; bit += lanes) {
            const std::size_t low = blocks.body(word, bit);
            const std::size_t high = blocks.body(word, bit + lanes / 2);
            const CoarseBodies bodies{
                load_grains(columns.x.data(), low, high, sieve.shift, sieve.origin_x, -sieve_far, sieve_far),
                load_grains(columns.y.data(), low, high, sieve.shift, sieve.origin_y, -sieve_far, sieve_far),
                load_grains(columns.radius.data(), low, high, sieve.shift, 0, 0, sieve.radius_limit)};
            const Verdict verdict = Sift(sieve, bodies);
            // A body too large to measure hits at least what the largest measurable one does.
            const Mask measured = hn::Lt(bodies.radius, all(sieve_large_body));
            hit |= bits_of(Tag{}, verdict.surely_hit) << bit;
            missed |= bits_of(Tag{}, hn::And(measured, verdict.surely_missed)) << bit;
        }
        blocks.surely_hit[word] |= in_order(hit);
        blocks.maybe_hit[word] |= ~in_order(missed);
    }
}

template <Verdict (*Sift)(const Sieve&, const CoarseBodies&)>
HWY_INLINE void sift_with(const Sieve& sieve, const BodyColumns& bodies, BodyBlocks& blocks) {
    constexpr std::size_t three_blocks = 64 - block_size;
    blocks.words == 1 && blocks.is_spare(0, three_blocks)
        ? sift_words<Sift, three_blocks>(sieve, bodies, blocks)
        : sift_words<Sift, 64>(sieve, bodies, blocks);
}

void sift(const Sieve& sieve, const BodyColumns& bodies, BodyBlocks& blocks) {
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

void keep_groups(const std::uint32_t* column, std::uint32_t groups, BodyBlocks& blocks) {
    const hn::CappedTag<std::uint32_t, block_size> tag;
    for (std::size_t word = 0; word < blocks.words; ++word) {
        std::uint64_t strangers = 0;
        for (std::size_t bit = 0; bit < 64 && !blocks.is_spare(word, bit); bit += hn::MaxLanes(tag)) {
            const auto shared =
                hn::And(hn::LoadU(tag, column + blocks.body(word, bit)), hn::Set(tag, groups));
            strangers |= bits_of(tag, hn::Eq(shared, hn::Zero(tag))) << bit;
        }
        blocks.wanted[word] &= ~strangers;
    }
}

/// Scalar, but here it has the target's own instructions for counting bits.
std::size_t list_wanted(const BodyBlocks& blocks, BodyList& list) {
    std::size_t count = 0;
    for (std::size_t word = 0; word < blocks.words; ++word) {
        std::uint64_t bits = blocks.wanted[word];
        const std::uint32_t first = blocks.body(word, 0);
        std::size_t next = count;
        count += static_cast<std::size_t>(std::popcount(bits));
        // Writing eight at a time, wanted or not, leaves far fewer branches to mispredict.
        do {
            for (int i = 0; i < 8; ++i, bits &= bits - 1) {
                list[next++] = first + static_cast<std::uint32_t>(std::countr_zero(bits));
            }
        } while (next < count);
    }
    return count;
}

const Kernel* kernel_of_target() {
    static constexpr Kernel kernel{{},       sift,           keep_groups,      list_wanted,
                                   sort_ids, list_small_ids, sort_small_ids<>, find_cells,
                                   gather,   range_of};
    return &kernel;
}

} // namespace lockhit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#if HWY_ONCE
namespace lockhit::detail {

HWY_EXPORT(kernel_of_target);

const Kernel& best_kernel() {
    return *HWY_DYNAMIC_DISPATCH(kernel_of_target)();
}

std::vector<Kernel> supported_kernels() {
    std::vector<Kernel> kernels{plain_kernel};
    const auto add = [&kernels](std::int64_t target, const Kernel& kernel) {
        if (&kernel != &plain_kernel) {
            kernels.emplace_back(kernel).name = hwy::TargetName(target);
        }
    };
#if (HWY_TARGETS & (HWY_TARGETS - 1)) == 0
    add(HWY_STATIC_TARGET, best_kernel());
#else
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        // A chooser of our own leaves the process-wide choice, which the game may share, as it is.
        hwy::ChosenTarget chooser;
        chooser.Update(target);
        add(target, *HWY_DISPATCH_TABLE(kernel_of_target)[chooser.GetIndex()]());
    }
#endif
    return kernels;
}

} // namespace lockhit::detail
#endif
