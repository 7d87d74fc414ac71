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

    /// The other discs that this one overlaps. The list lasts until the next.
    std::span<const Disc> overlapping(std::uint32_t number);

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
    std::vector<Disc> found_;
    std::vector<std::uint32_t> buckets_;
    std::vector<std::uint32_t> starts_;
    std::vector<Level> levels_;
};

} // namespace lockhit::detail
