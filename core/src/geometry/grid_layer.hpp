#pragma once

#include "lockhit/math/vec2.hpp"

#include <algorithm>
#include <utility>

namespace lockhit::detail {

/// The bodies of like size in a `Grid`, and the table of cells that suits them.
///
/// A row of cells is one run of bodies, so cells are half as wide as they are high: a query wastes less at
/// the ends of each run, and reads no more runs. The table wraps around when the bodies are far apart, so its
/// size follows their number.
struct GridLayer {
    /// One axis of the table.
    struct Axis {
        /// No body's centre is outside these.
        std::int32_t low = INT32_MAX;
        std::int32_t high = INT32_MIN;
        /// A cell is 2^shift steps long.
        int shift = 0;
        std::uint32_t cells = 1;
        /// One less than a power of two that is at least `cells`.
        std::uint32_t wrap = 0;

        /// How many cells from `low` a coordinate up to `high` is, before wrapping.
        [[nodiscard]] std::uint32_t cell_of(std::int64_t coordinate) const {
            return static_cast<std::uint32_t>(coordinate - low) >> shift;
        }

        /// The first cell, wrapped, and the number of cells that hold all centres from `from` to `to`.
        [[nodiscard]] std::pair<std::uint32_t, std::uint32_t> cells_over(std::int64_t from,
                                                                         std::int64_t to) const {
            from = std::max<std::int64_t>(from, low);
            to = std::min<std::int64_t>(to, high);
            if (from > to) {
                return {0, 0};
            }
            return {cell_of(from) & wrap, std::min(cell_of(to) - cell_of(from) + 1, cells)};
        }
    };

    Axis x;
    Axis y;
    std::uint32_t count = 0;
    std::uint32_t first_cell = 0;
    /// No body's `extent_of` is over this.
    std::int64_t extent = 0;

    void include(Vec2 centre, std::int64_t reach) {
        x.low = std::min(x.low, centre.x.raw());
        x.high = std::max(x.high, centre.x.raw());
        y.low = std::min(y.low, centre.y.raw());
        y.high = std::max(y.high, centre.y.raw());
        extent = std::max(extent, reach);
    }
    [[nodiscard]] std::uint32_t cell(std::uint32_t column, std::uint32_t row) const {
        return first_cell + (row & y.wrap) * x.cells + (column & x.wrap);
    }
    [[nodiscard]] std::uint32_t cell_at(Vec2 centre) const {
        return cell(x.cell_of(centre.x.raw()), y.cell_of(centre.y.raw()));
    }
};

} // namespace lockhit::detail
