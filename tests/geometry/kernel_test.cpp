// The steps of a kernel that only the index uses. The index's own tests reach them for the widest kernel
// alone.
#include "geometry/kernel.hpp"

#include "math/samples.hpp"
#include "support/catch.hpp"

namespace lockhit::test {
namespace {

TEST_CASE("every kernel sorts any number of ids, repeated or not, over all 64 bits") {
    Rng rng{1};
    for (const detail::Kernel& kernel : detail::supported_kernels()) {
        for (std::size_t count = 0; count <= detail::most_sorted_ids; ++count) {
            for (const std::uint64_t spread : {std::uint64_t{3}, std::uint64_t{1} << 14, UINT64_MAX}) {
                detail::IdList ids;
                std::generate(ids.begin(), ids.end(), [&] { return UINT64_MAX - rng.below(spread); });
                std::vector<std::uint64_t> expected(ids.data(), ids.data() + count);
                std::stable_sort(expected.begin(), expected.end());
                std::vector<std::uint64_t> sorted(count);
                kernel.sort_ids(ids, sorted);
                REQUIRE_SAMPLE(sorted == expected, kernel.name, count, spread);
            }
        }
    }
}

TEST_CASE("every kernel keeps just the wanted bodies that share a group") {
    Rng rng{2};
    std::vector<std::uint32_t> column(3000 + detail::block_size);
    std::generate(column.begin(), column.end(), [&] { return 1U << rng.below(32); });
    for (const detail::Kernel& kernel : detail::supported_kernels()) {
        const auto groups = static_cast<std::uint32_t>(rng.next()) | 1U << 31;
        std::vector<std::uint32_t> expected;
        std::vector<std::uint32_t> kept;
        const auto keep = [&](detail::Blocks& blocks) {
            kernel.keep_groups(column.data(), groups, blocks);
            blocks.for_each_wanted([&](std::uint32_t i) { kept.push_back(i); });
        };
        detail::BlockQueue queue{keep};
        for (std::uint32_t length = 0; length < 100; ++length) {
            const auto begin = static_cast<std::uint32_t>(rng.below(2900));
            queue.add_run(begin, begin + length);
            for (std::uint32_t i = begin; i < begin + length; ++i) {
                expected.insert(expected.end(), (column[i] & groups) != 0 ? 1 : 0, i);
            }
        }
        queue.flush();
        REQUIRE_SAMPLE(kept == expected && !kept.empty(), kernel.name);
    }
}

TEST_CASE("every kernel finds the least and the most of each field, wherever in the entries they are") {
    const auto fields = [](auto& entry) {
        return std::array{&entry.body.position.x, &entry.body.position.y, &entry.body.radius, &entry.moved.x,
                          &entry.moved.y};
    };
    Rng rng{3};
    for (const detail::Kernel& kernel : detail::supported_kernels()) {
        for (std::size_t round = 0; round < 400; ++round) {
            std::vector<IndexEntry> entries(1 + round % 9);
            std::array<std::vector<Fixed>, 5> values;
            for (IndexEntry& entry : entries) {
                entry.id = rng.next();
                for (std::size_t i = 0; i < values.size(); ++i) {
                    *fields(entry)[i] = values[i].emplace_back(Fixed::from_raw(any_size(rng, 31)));
                }
            }
            const detail::EntryRange range = kernel.range_of(entries);
            for (std::size_t i = 0; i < values.size(); ++i) {
                const auto [least, most] = std::minmax_element(values[i].begin(), values[i].end());
                const bool right = *fields(range.least)[i] == *least && *fields(range.most)[i] == *most;
                REQUIRE_SAMPLE(right, kernel.name, round, i);
            }
        }
    }
}

} // namespace
} // namespace lockhit::test
