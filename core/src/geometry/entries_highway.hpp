// The passes over all entries that rebuild an index. kernel_highway.cpp includes this once for each
// instruction set, so it has no include guard.
#include "geometry/kernel.hpp"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace lockhit::detail::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using WordTag = hn::CappedTag<std::uint32_t, 8>;
using WordLanes = hn::Vec<WordTag>;
constexpr std::size_t word_lanes = hn::MaxLanes(WordTag{});

/// An entry is eight words: the id's two, x, y, the radius, `moved`'s two and the groups.
enum EntryWord : std::size_t {
    id_low_word = 0,
    id_high_word = 1,
    x_word = 2,
    y_word = 3,
    groups_word = 7,
    entry_words = 8
};
static_assert(offsetof(IndexEntry, body) == 8 && offsetof(IndexEntry, groups) == 28);

/// As many entries as a vector has lanes, to be read a word of each at a time.
struct EntryLanes {
    /// Half of each of the first four, and in a wide vector that of the entry four on beside it.
    WordLanes halves[4][2];

    /// `entry(i)` points to the one for lane i.
    template <class Entry>
    HWY_INLINE explicit EntryLanes(const Entry& entry) {
        for (std::size_t i = 0; i < 4; ++i) {
            for (std::size_t half = 0; half < 2; ++half) {
                halves[i][half] = halves_of(WordTag{}, entry, i, half);
            }
        }
    }

    template <class AnyTag, class Entry>
    static HWY_INLINE hn::Vec<AnyTag> halves_of(AnyTag tag, const Entry& entry, std::size_t i,
                                                std::size_t half) {
        if constexpr (hn::MaxLanes(AnyTag{}) == 4) {
            return hn::LoadU(tag, reinterpret_cast<const std::uint32_t*>(entry(i)) + 4 * half);
        } else {
            const hn::Half<AnyTag> four;
            return hn::Combine(tag, halves_of(four, entry, i + 4, half), halves_of(four, entry, i, half));
        }
    }

    HWY_INLINE WordLanes word(std::size_t number) const {
        const auto mixed = [](bool upper, WordLanes a, WordLanes b) HWY_ATTR {
            return upper ? hn::InterleaveUpper(WordTag{}, a, b) : hn::InterleaveLower(WordTag{}, a, b);
        };
        const std::size_t half = number / 4;
        return mixed(number % 2 != 0, mixed(number % 4 >= 2, halves[0][half], halves[2][half]),
                     mixed(number % 4 >= 2, halves[1][half], halves[3][half]));
    }
};

inline void find_cells(const GridLayer& HWY_RESTRICT layer, std::span<const IndexEntry> entries,
                       std::uint32_t* HWY_RESTRICT cells) {
    const WordTag tag;
    const auto along = [tag](const GridLayer::Axis& axis, WordLanes coordinates) HWY_ATTR {
        const WordLanes from_low = hn::Sub(coordinates, hn::Set(tag, static_cast<std::uint32_t>(axis.low)));
        return hn::And(hn::ShiftRightSame(from_low, axis.shift), hn::Set(tag, axis.wrap));
    };
    std::size_t row = 0;
    for (; row + word_lanes <= entries.size(); row += word_lanes) {
        const EntryLanes lanes{[&](std::size_t i) { return &entries[row + i]; }};
        const WordLanes row_start = hn::Mul(along(layer.y, lanes.word(y_word)), hn::Set(tag, layer.x.cells));
        const WordLanes cell = hn::Add(row_start, along(layer.x, lanes.word(x_word)));
        hn::StoreU(hn::Add(cell, hn::Set(tag, layer.first_cell)), tag, cells + row);
    }
    plain_kernel.find_cells(layer, entries.subspan(row), cells + row);
}

inline void gather(const IndexEntry* entries, std::span<const std::uint32_t> order, EntryColumns& columns) {
    std::uint32_t* to[entry_words];
    std::size_t next = 0;
    columns.for_each([&](auto& column) { to[next++] = reinterpret_cast<std::uint32_t*>(column.data()); });
    std::size_t row = 0;
    for (; row + word_lanes <= order.size(); row += word_lanes) {
        const EntryLanes lanes{[&](std::size_t i) { return &entries[order[row + i]]; }};
        for (std::size_t word = 0; word < entry_words; ++word) {
            hn::StoreU(lanes.word(word), WordTag{}, to[word] + row);
        }
    }
    for (; row < order.size(); ++row) {
        columns.set(row, entries[order[row]]);
    }
}

inline EntryRange range_of(std::span<const IndexEntry> entries) {
    using Words = std::array<std::int32_t, entry_words>;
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
    range.has_small_ids = least[id_high_word] == 0 && most[id_high_word] == 0 && least[id_low_word] >= 0 &&
                          most[id_low_word] < std::int64_t{small_id_limit};
    range.has_one_group_set = least[groups_word] == most[groups_word];
    return range;
}

} // namespace lockhit::detail::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
