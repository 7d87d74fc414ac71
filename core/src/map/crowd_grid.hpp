#pragma once

#include "map/plane.hpp"

#include <array>

namespace lockhit::detail {

/// Finds the discs that overlap a disc, for many small ones that all move in every tick. Each size of disc
/// has a grid of its own, so that one giant does not slow the rest.
class CrowdGrid {
public:
    struct Disc {
        std::int32_t x = 0;
        std::int32_t y = 0;
        std::int32_t radius = 0;
        std::uint32_t number = 0;
    };

    void clear() { added_.clear(); }
    /// Adds the next number. The centre is in the world, and the radius is from 1 to 2^28.
    void add(Vec2 centre, std::int32_t radius) {
        added_.push_back({centre.x.raw(), centre.y.raw(), radius, size32(added_)});
    }
    void build();

    [[nodiscard]] const Disc& operator[](std::uint32_t number) const { return added_[number]; }

    /// Calls `visit(other, offset)` for each other disc that this one overlaps, for as long as it returns
    /// true.
    template <class Visit>
    void visit_overlaps(const Disc& disc, const Visit& visit) const {
        const auto visit_all = [&](std::uint32_t first, std::uint32_t end, const auto& is_new) {
            for (const Disc& other : std::span{sorted_}.subspan(first, end - first)) {
                const Point offset{std::int64_t{other.x} - disc.x, std::int64_t{other.y} - disc.y};
                if (squared(offset) < squared({disc.radius + other.radius, 0}) &&
                    other.number != disc.number && is_new(other) && !visit(other.number, offset)) {
                    return false;
                }
            }
            return true;
        };
        for (const Level& level : levels_) {
            const std::int64_t reach = disc.radius + level.largest;
            const Point low = level.cell_of({disc.x - reach, disc.y - reach});
            const Point high = level.cell_of({disc.x + reach, disc.y + reach});
            const std::uint32_t* const starts = starts_.data() + level.first_bucket;
            const std::int64_t columns = high.x - low.x + 1;
            if (columns * (high.y - low.y + 1) > level.mask) {
                if (!visit_all(starts[0], starts[level.mask + 1], [](const Disc& /*any*/) { return true; })) {
                    return;
                }
                continue;
            }
            for (std::int64_t row = low.y; row <= high.y; ++row) {
                // Rows may share buckets.
                const auto is_in_row = [&](const Disc& other) {
                    return level.cell_of({0, other.y}).y == row;
                };
                const std::int64_t first = level.bucket_of({low.x, row});
                const std::int64_t wrapped = std::max<std::int64_t>(first + columns - level.mask - 1, 0);
                if (!visit_all(starts[first], starts[first + columns - wrapped], is_in_row) ||
                    (wrapped != 0 && !visit_all(starts[0], starts[wrapped], is_in_row))) {
                    return;
                }
            }
        }
    }

private:
    /// A grid without end, whose rows are laid one after another round a ring of buckets.
    struct Level {
        std::int32_t largest = 0;
        std::uint32_t count = 0;
        std::int32_t low_x = INT32_MAX;
        std::int32_t high_x = INT32_MIN;
        /// Cells to a step, in 2^-40ths.
        std::int64_t scale = 0;
        std::int64_t row_length = 0;
        std::int64_t mask = 0;
        std::size_t first_bucket = 0;

        [[nodiscard]] Point cell_of(Point point) const {
            return {point.x * scale >> 40, point.y * scale >> 40};
        }
        [[nodiscard]] std::int64_t bucket_of(Point cell) const {
            return (cell.y * row_length + cell.x) & mask;
        }
    };

    std::vector<Disc> added_;
    std::vector<Disc> sorted_;
    std::vector<std::uint32_t> buckets_;
    std::vector<std::uint32_t> starts_;
    std::vector<Level> levels_;
};

} // namespace lockhit::detail
