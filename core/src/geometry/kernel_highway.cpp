// The kernels in vector form. Highway compiles this file once for each instruction set.
#include "geometry/kernel.hpp"

#include <cstddef>
#include <cstring>

// Unless asked for this instruction set, Highway 1.0.3 refuses flags that allow it, such as -march=native.
#if defined(__AVXVNNI__) && defined(__AVX512BITALG__) && !defined(HWY_WANT_AVX3_DL)
#define HWY_WANT_AVX3_DL
#endif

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

template <Verdict (*Sift)(const Sieve&, const CoarseBodies&)>
void sift_with(const Sieve& HWY_RESTRICT sieve, const BodyColumns& HWY_RESTRICT columns,
               Blocks& HWY_RESTRICT blocks) {
    constexpr std::size_t lanes = hn::MaxLanes(Tag{});
    for (std::size_t word = 0; word < blocks.words; ++word) {
        std::uint64_t hit = 0;
        std::uint64_t missed = 0;
        for (std::size_t bit = 0; bit < 64; bit += lanes) {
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

void sift(const Sieve& sieve, const BodyColumns& bodies, Blocks& blocks) {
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

void keep_groups(const std::uint32_t* column, std::uint32_t groups, Blocks& blocks) {
    const hn::CappedTag<std::uint32_t, block_size> tag;
    for (std::size_t word = 0; word < blocks.words; ++word) {
        std::uint64_t strangers = 0;
        for (std::size_t bit = 0; bit < 64; bit += hn::MaxLanes(tag)) {
            const auto shared =
                hn::And(hn::LoadU(tag, column + blocks.body(word, bit)), hn::Set(tag, groups));
            strangers |= bits_of(tag, hn::Eq(shared, hn::Zero(tag))) << bit;
        }
        blocks.wanted[word] &= ~strangers;
    }
}

/// Scalar, but here it has the target's own instructions for counting bits.
std::size_t list_wanted(const Blocks& blocks, BodyList& list) {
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

using IdTag = hn::CappedTag<std::uint64_t, block_size>;
using Ids = hn::Vec<IdTag>;
constexpr std::size_t id_lanes = hn::MaxLanes(IdTag{});

/// An id's place is the number of ids below it. Counting those takes more comparisons than a usual sort, but
/// none of them is a branch. `vector(i)` holds the ids from `i * id_lanes` on, and then the largest id there
/// is.
template <class Vector>
HWY_INLINE void sort_by_counting(IdList& ids, std::span<std::uint64_t> sorted, std::size_t vectors,
                                 const Vector& vector) {
    std::size_t shortfall = 0;
    for (std::size_t i = 0; i < sorted.size(); ++i) {
        std::size_t place = 0;
        for (std::size_t j = 0; j < vectors; ++j) {
            place += hn::CountTrue(IdTag{}, hn::Lt(vector(j), hn::Set(IdTag{}, ids[i])));
        }
        sorted[place] = ids[i];
        shortfall += i - place;
    }
    // Equal ids have claimed the same place.
    if (shortfall != 0) {
        plain_kernel.sort_ids(ids, sorted);
    }
}

void sort_ids(IdList& ids, std::span<std::uint64_t> sorted) {
    const IdTag tag;
    if (sorted.size() <= block_size) {
        // Loading a vector of ids that were only just written stalls for longer than filling it by lanes
        // takes.
        constexpr std::size_t vectors = block_size / id_lanes;
        // The members of a std::array would not be compiled for this instruction set.
        Ids held[vectors];
        for (Ids& vector : held) {
            vector = hn::Set(tag, UINT64_MAX);
        }
        for (std::size_t i = 0; i < sorted.size(); ++i) {
            for (std::size_t j = 0; j < vectors; ++j) {
                const auto lane = hn::Eq(hn::Iota(tag, j * id_lanes), hn::Set(tag, i));
                held[j] = hn::IfThenElse(lane, hn::Set(tag, ids[i]), held[j]);
            }
        }
        sort_by_counting(ids, sorted, vectors, [&](std::size_t j) HWY_ATTR { return held[j]; });
    } else if (sorted.size() <= 32 * id_lanes) {
        std::fill_n(&ids[sorted.size()], id_lanes, UINT64_MAX);
        sort_by_counting(ids, sorted, (sorted.size() + id_lanes - 1) / id_lanes,
                         [&](std::size_t j) HWY_ATTR { return hn::LoadU(tag, &ids[j * id_lanes]); });
    } else {
        plain_kernel.sort_ids(ids, sorted);
    }
}

std::size_t list_small_ids(const std::int32_t* column, const Blocks& blocks, std::size_t word,
                           SmallIdList& ids, std::size_t count) {
    const hn::CappedTag<std::int32_t, 8> tag;
    const hn::Rebind<std::uint8_t, decltype(tag)> byte_tag;
    constexpr std::size_t lanes = hn::MaxLanes(tag);
    const std::uint64_t wanted = blocks.wanted[word];
    for (std::size_t bit = 0; bit < 64; bit += lanes) {
        // Highway 1.0.3's own `Compress` copies its table to the stack for each call.
        const std::size_t bits = wanted >> bit & ((1U << lanes) - 1);
        const auto order =
            hn::IndicesFromVec(tag, hn::PromoteTo(tag, hn::LoadU(byte_tag, set_bits_of_byte[bits].data())));
        hn::StoreU(hn::TableLookupLanes(hn::LoadU(tag, column + blocks.body(word, bit)), order), tag,
                   &ids[count]);
        count += static_cast<std::size_t>(std::popcount(bits));
    }
    return count;
}

using SmallTag = hn::CappedTag<std::int32_t, block_size>;
constexpr std::size_t small_lanes = hn::MaxLanes(SmallTag{});

/// By counting too, but a whole block at a time, so that no branch depends on how many there are.
void sort_small_ids(SmallIdList& ids, std::size_t count, std::uint64_t* sorted) {
    const SmallTag tag;
    constexpr std::size_t vectors = block_size / small_lanes;
    // The filling all takes the place after the last id.
    for (std::size_t j = 0; j < vectors; ++j) {
        hn::StoreU(hn::Set(tag, INT32_MAX), tag, &ids[count + j * small_lanes]);
    }
    std::size_t sum_of_places = 0;
    std::size_t first = 0;
    do {
        hn::Vec<SmallTag> below[vectors];
        for (auto& counts : below) {
            counts = hn::Zero(tag);
        }
        std::size_t other = 0;
        do {
            for (std::size_t i = 0; i < block_size; ++i) {
                const auto id = hn::Set(tag, ids[other + i]);
                for (std::size_t j = 0; j < vectors; ++j) {
                    const auto is_below = hn::Lt(id, hn::LoadU(tag, &ids[first + j * small_lanes]));
                    below[j] = hn::Sub(below[j], hn::VecFromMask(tag, is_below));
                }
            }
        } while ((other += block_size) < count);
        std::int32_t places[block_size];
        for (std::size_t j = 0; j < vectors; ++j) {
            hn::StoreU(below[j], tag, &places[j * small_lanes]);
        }
        for (std::size_t i = 0; i < block_size; ++i) {
            const auto place = static_cast<std::uint32_t>(places[i]);
            sorted[place] = static_cast<std::uint32_t>(ids[first + i]);
            sum_of_places += place;
        }
    } while ((first += block_size) < count);
    // Equal ids have claimed the same place.
    if (2 * sum_of_places != count * (count - 1) + 2 * count * (first - count)) {
        plain_kernel.sort_small_ids(ids, count, sorted);
    }
}

/// Each entry is eight words: the id's two, x and y, and then the radius, `moved` and the groups. Shuffling
/// four entries at a time gives four of each word.
void gather(const IndexEntry* entries, std::span<const std::uint32_t> order, EntryColumns columns) {
    static_assert(offsetof(IndexEntry, body) == 8 && offsetof(IndexEntry, groups) == 28);
    const hn::Full128<std::int32_t> tag;
    using Words = hn::Vec<decltype(tag)>;
    const auto lower = [&](Words a, Words b) HWY_ATTR { return hn::InterleaveLower(tag, a, b); };
    const auto upper = [&](Words a, Words b) HWY_ATTR { return hn::InterleaveUpper(tag, a, b); };
    std::size_t row = 0;
    for (; row + 4 <= order.size(); row += 4) {
        Words front[4];
        Words back[4];
        for (std::size_t i = 0; i < 4; ++i) {
            const auto* const words = reinterpret_cast<const std::int32_t*>(entries + order[row + i]);
            front[i] = hn::LoadU(tag, words);
            back[i] = hn::LoadU(tag, words + 4);
        }
        const auto store = [&](Words words, void* column)
                               HWY_ATTR { hn::StoreU(words, tag, static_cast<std::int32_t*>(column) + row); };
        store(lower(lower(front[0], front[2]), lower(front[1], front[3])), columns.small_ids);
        store(lower(upper(front[0], front[2]), upper(front[1], front[3])), columns.x);
        store(upper(upper(front[0], front[2]), upper(front[1], front[3])), columns.y);
        store(lower(lower(back[0], back[2]), lower(back[1], back[3])), columns.radius);
        store(upper(upper(back[0], back[2]), upper(back[1], back[3])), columns.groups);
    }
    plain_kernel.gather(entries, order.subspan(row),
                        {columns.x + row, columns.y + row, columns.radius + row, columns.groups + row,
                         columns.small_ids + row});
}

/// Takes each entry as eight words, since every field that matters is one.
EntryRange range_of(std::span<const IndexEntry> entries) {
    using Words = std::array<std::int32_t, 8>;
    static_assert(sizeof(Words) == sizeof(IndexEntry));
    const hn::CappedTag<std::int32_t, 8> tag;
    Words least;
    Words most;
    for (std::size_t word = 0; word < least.size(); word += hn::MaxLanes(tag)) {
        const auto load = [&](std::size_t entry) HWY_ATTR {
            return hn::LoadU(tag, reinterpret_cast<const std::int32_t*>(&entries[entry]) + word);
        };
        auto low = load(entries.size() - 1);
        auto high = low;
        for (std::size_t i = 0; i + 1 < entries.size(); i += 2) {
            low = hn::Min(low, hn::Min(load(i), load(i + 1)));
            high = hn::Max(high, hn::Max(load(i), load(i + 1)));
        }
        hn::StoreU(low, tag, &least[word]);
        hn::StoreU(high, tag, &most[word]);
    }
    EntryRange range;
    std::memcpy(static_cast<void*>(&range.least), least.data(), sizeof least);
    std::memcpy(static_cast<void*>(&range.most), most.data(), sizeof most);
    return range;
}

const Kernel* kernel_of_target() {
    static constexpr Kernel kernel{
        {}, sift, keep_groups, list_wanted, sort_ids, list_small_ids, sort_small_ids, gather, range_of};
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
