#pragma once

#include "geometry/point.hpp"
#include "lockhit/geometry/hit.hpp"
#include "lockhit/geometry/spatial_index.hpp"

#include <algorithm>
#include <array>

namespace lockhit::detail {

/// Bodies sorted by size and then by cell, so that those near a place lie in a few runs of the columns.
///
/// Each layer holds bodies of like size, in cells to suit them, so a boss widens only the search for bosses.
/// A layer's table of cells wraps around, so its size follows the number of bodies and not how far apart they
/// are.
class Grid {
public:
    /// What queries need of a body once it is found.
    struct Details {
        std::uint64_t id = 0;
        Vec2 moved;
        std::uint32_t groups = 0;
    };

    explicit Grid(Fixed cell_size);

    Result<void> rebuild(std::span<const IndexEntry> entries);

    [[nodiscard]] std::size_t size() const { return details_.size(); }
    [[nodiscard]] Amount cell_size() const { return Amount::from_raw(std::int64_t{1} << cell_shift_); }
    /// Padded to at least one whole block.
    [[nodiscard]] BodyColumns columns() const { return {x_, y_, radius_}; }
    [[nodiscard]] Body body(std::uint32_t i) const { return {{x_[i], y_[i]}, radius_[i]}; }
    [[nodiscard]] const Details& details(std::uint32_t i) const { return details_[i]; }

    /// Calls `use(begin, end)` with runs that hold, once each, every body that overlapped the rectangle at
    /// any moment of the tick, among others.
    template <class Use>
    void for_each_run(Point low, Point high, const Use& use) const {
        for (std::size_t i = 0; i < layer_count_; ++i) {
            const Layer& layer = layers_[i];
            const Point from{std::max(low.x - layer.extent, layer.low.x),
                             std::max(low.y - layer.extent, layer.low.y)};
            const Point to{std::min(high.x + layer.extent, layer.high.x),
                           std::min(high.y + layer.extent, layer.high.y)};
            if (from.x <= to.x && from.y <= to.y) {
                for_each_run_of(layer, from, to, use);
            }
        }
    }

private:
    struct Layer {
        std::uint32_t count = 0;
        /// The most that any of its bodies reached from its centre, along an axis, in this tick.
        std::int64_t extent = 0;
        /// The corners of the rectangle around its bodies' centres.
        Point low{INT32_MAX, INT32_MAX};
        Point high{INT32_MIN, INT32_MIN};
        int cell_shift = 0;
        std::uint32_t columns = 1;
        std::uint32_t rows = 1;
        std::uint32_t first_cell = 0;

        /// The column and row of a point between `low` and `high`, before wrapping.
        [[nodiscard]] std::uint32_t column_of(std::int64_t x) const {
            return static_cast<std::uint32_t>((x - low.x) >> cell_shift);
        }
        [[nodiscard]] std::uint32_t row_of(std::int64_t y) const {
            return static_cast<std::uint32_t>((y - low.y) >> cell_shift);
        }
        [[nodiscard]] std::uint32_t cell(std::uint32_t column, std::uint32_t row) const {
            return first_cell + (row & (rows - 1)) * columns + (column & (columns - 1));
        }
    };
    using Layers = std::array<Layer, 8>;

    template <class Use>
    void for_each_run_of(const Layer& layer, Point from, Point to, const Use& use) const {
        const std::uint32_t column = layer.column_of(from.x);
        const std::uint32_t width = std::min(layer.column_of(to.x) - column + 1, layer.columns);
        const std::uint32_t before_wrap = std::min(width, layer.columns - (column & (layer.columns - 1)));
        const std::uint32_t first_row = layer.row_of(from.y);
        const std::uint32_t height = std::min(layer.row_of(to.y) - first_row + 1, layer.rows);
        for (std::uint32_t row = first_row; row < first_row + height; ++row) {
            const std::uint32_t cell = layer.cell(column, row);
            use(starts_[cell], starts_[cell + before_wrap]);
            if (before_wrap < width) {
                const std::uint32_t wrapped = layer.cell(0, row);
                use(starts_[wrapped], starts_[wrapped + width - before_wrap]);
            }
        }
    }

    [[nodiscard]] std::size_t layer_of(std::int64_t extent) const;
    std::uint32_t lay_out_cells();
    void sort_into_cells(std::span<const IndexEntry> entries, std::uint32_t cell_count);

    int cell_shift_;
    Layers layers_;
    std::size_t layer_count_ = 0;
    /// Where each cell's bodies begin in the columns. The next cell's start is its end.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> cell_of_entry_;
    std::vector<Fixed> x_;
    std::vector<Fixed> y_;
    std::vector<Fixed> radius_;
    std::vector<Details> details_;
};

} // namespace lockhit::detail
