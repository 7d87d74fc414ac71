#include "geometry/kernel.hpp"

namespace lockhit::detail {
namespace {

void doubt_every_body(const Sieve& /*sieve*/, const BodyColumns& /*bodies*/, Blocks& blocks) {
    std::fill_n(blocks.maybe_hit.begin(), blocks.words, UINT64_MAX);
}

void keep_groups_one_by_one(const std::uint32_t* column, std::uint32_t groups, Blocks& blocks) {
    for (std::size_t word = 0; word < blocks.words; ++word) {
        for (std::uint64_t bits = blocks.wanted[word]; bits != 0; bits &= bits - 1) {
            const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
            blocks.wanted[word] ^= static_cast<std::uint64_t>((column[blocks.body(word, bit)] & groups) == 0)
                                   << bit;
        }
    }
}

std::size_t list_bit_by_bit(const Blocks& blocks, BodyList& list) {
    std::size_t count = 0;
    blocks.for_each_wanted([&](std::uint32_t body) { list[count++] = body; });
    return count;
}

void sort_by_comparing(IdList& ids, std::span<std::uint64_t> sorted) {
    std::copy_n(ids.begin(), sorted.size(), sorted.begin());
    std::sort(sorted.begin(), sorted.end());
}

std::size_t list_small_ids_bit_by_bit(const std::int32_t* column, const Blocks& blocks, std::size_t word,
                                      SmallIdList& ids, std::size_t count) {
    for (std::uint64_t bits = blocks.wanted[word]; bits != 0; bits &= bits - 1) {
        ids[count++] = column[blocks.body(word, static_cast<std::size_t>(std::countr_zero(bits)))];
    }
    return count;
}

void sort_small_ids_by_comparing(SmallIdList& ids, std::size_t count, std::uint64_t* sorted) {
    std::copy_n(ids.begin(), count, sorted);
    std::sort(sorted, sorted + count);
}

void gather_one_by_one(const IndexEntry* entries, std::span<const std::uint32_t> order,
                       EntryColumns columns) {
    for (std::size_t row = 0; row < order.size(); ++row) {
        const IndexEntry& entry = entries[order[row]];
        columns.x[row] = entry.body.position.x;
        columns.y[row] = entry.body.position.y;
        columns.radius[row] = entry.body.radius;
        columns.groups[row] = entry.groups;
        columns.small_ids[row] = static_cast<std::int32_t>(entry.id);
    }
}

EntryRange range_field_by_field(std::span<const IndexEntry> entries) {
    EntryRange range{entries[0], entries[0]};
    const auto include = [](Fixed value, Fixed& least, Fixed& most) {
        least = std::min(least, value);
        most = std::max(most, value);
    };
    auto& [least, most] = range;
    for (const IndexEntry& entry : entries) {
        include(entry.body.position.x, least.body.position.x, most.body.position.x);
        include(entry.body.position.y, least.body.position.y, most.body.position.y);
        include(entry.body.radius, least.body.radius, most.body.radius);
        include(entry.moved.x, least.moved.x, most.moved.x);
        include(entry.moved.y, least.moved.y, most.moved.y);
    }
    return range;
}

} // namespace

constexpr Kernel plain_kernel{"plain",
                              doubt_every_body,
                              keep_groups_one_by_one,
                              list_bit_by_bit,
                              sort_by_comparing,
                              list_small_ids_bit_by_bit,
                              sort_small_ids_by_comparing,
                              gather_one_by_one,
                              range_field_by_field};

// With Highway, kernel_highway.cpp has these.
#ifndef LOCKHIT_HIGHWAY

const Kernel& best_kernel() {
    return plain_kernel;
}

std::vector<Kernel> supported_kernels() {
    return {plain_kernel};
}

#endif

} // namespace lockhit::detail
