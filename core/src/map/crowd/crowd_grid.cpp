#include "map/crowd/crowd_grid.hpp"

#include <bit>
#include <numeric>

namespace lockhit::detail {

void CrowdGrid::build() {
    std::array<Level, 8> by_size{};
    std::int32_t smallest = INT32_MAX;
    for (const Disc& disc : added_) {
        smallest = std::min(smallest, disc.radius);
    }
    const auto level_of = [&](const Disc& disc) -> Level& {
        std::size_t size = 0;
        for (std::int64_t most = 3 * std::int64_t{smallest}; disc.radius > most && size + 1 < by_size.size();
             most *= 3) {
            ++size;
        }
        return by_size[size];
    };
    for (const Disc& disc : added_) {
        Level& level = level_of(disc);
        level = {std::max(level.largest, disc.radius), level.count + 1, std::min(level.low_x, disc.x),
                 std::max(level.high_x, disc.x)};
    }
    levels_.clear();
    std::size_t buckets = 0;
    for (Level& level : by_size) {
        if (level.count != 0) {
            level.scale = (std::int64_t{1} << 39) / std::max(level.largest, 256);
            level.row_length = (level.cell_of({std::int64_t{level.high_x} - level.low_x, 0}).x + 3) | 1;
            level.mask = (std::int64_t{4} << (32 - std::countl_zero(level.count))) / 2 - 1;
            level.first_bucket = buckets;
            buckets += static_cast<std::size_t>(level.mask) + 1;
            levels_.push_back(level);
        }
    }

    // A counting sort, after which each start has moved down from its bucket's end.
    starts_.assign(buckets + 1, 0);
    buckets_.resize(added_.size());
    for (const Disc& disc : added_) {
        const Level& level = level_of(disc);
        buckets_[disc.number] = static_cast<std::uint32_t>(
            level.first_bucket + static_cast<std::size_t>(level.bucket_of(level.cell_of({disc.x, disc.y}))));
        ++starts_[buckets_[disc.number]];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    sorted_.resize(added_.size());
    found_.resize(added_.size() + 1);
    for (const Disc& disc : added_) {
        sorted_[--starts_[buckets_[disc.number]]] = disc;
    }
}

std::span<const CrowdGrid::Disc> CrowdGrid::overlapping(std::uint32_t number) {
    const Disc disc = added_[number];
    Disc* const found = found_.data();
    std::size_t count = 0;
    // Rows of cells may share buckets, so each pass takes only its own. It has no branch to mispredict.
    const auto search = [&](std::uint32_t first, std::uint32_t end, std::int64_t scale, std::int64_t row) {
        for (const Disc& other : std::span{sorted_}.subspan(first, end - first)) {
            const Point offset{std::int64_t{other.x} - disc.x, std::int64_t{other.y} - disc.y};
            found[count] = other;
            count += static_cast<std::size_t>(squared(offset) < squared({disc.radius + other.radius, 0})) &
                     static_cast<std::size_t>(other.number != number) &
                     static_cast<std::size_t>(other.y * scale >> 40 == row);
        }
    };
    for (const Level& level : levels_) {
        const std::int64_t reach = disc.radius + level.largest;
        const Point low = level.cell_of({disc.x - reach, disc.y - reach});
        const Point high = level.cell_of({disc.x + reach, disc.y + reach});
        const std::uint32_t* const starts = starts_.data() + level.first_bucket;
        const std::int64_t columns = high.x - low.x + 1;
        if (columns * (high.y - low.y + 1) > level.mask) {
            search(starts[0], starts[level.mask + 1], 0, 0);
            continue;
        }
        for (std::int64_t row = low.y; row <= high.y; ++row) {
            const std::int64_t first = level.bucket_of({low.x, row});
            const std::int64_t wrapped = std::max<std::int64_t>(first + columns - level.mask - 1, 0);
            search(starts[first], starts[first + columns - wrapped], level.scale, row);
            if (wrapped != 0) {
                search(starts[0], starts[wrapped], level.scale, row);
            }
        }
    }
    return {found, count};
}

} // namespace lockhit::detail
