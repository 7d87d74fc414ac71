#pragma once

#include "geometry/kernel.hpp"

#include <algorithm>
#include <array>

namespace lockhit::detail {

/// The most that a body reached from where its centre now is, along an axis, in this tick.
inline std::int64_t extent_of(Body body, Point moved) {
    return body.radius.raw() + std::max(absolute(moved.x), absolute(moved.y));
}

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

/// Bodies sorted by size and then by cell, so that those near a place lie in a few runs of the columns. A
/// boss is in a layer of its own, and so widens only the search for bosses.
class Grid {
public:
    explicit Grid(Fixed cell_size);

    Result<void> rebuild(std::span<const IndexEntry> entries);

    [[nodiscard]] const Kernel& kernel() const { return kernel_; }
    [[nodiscard]] std::size_t size() const { return details_.size(); }
    [[nodiscard]] std::int64_t cell_steps() const { return std::int64_t{1} << cell_shift_; }
    /// With a whole block to spare after the last body.
    [[nodiscard]] BodyColumns columns() const { return {x_, y_, radius_}; }
    [[nodiscard]] Body body(std::uint32_t i) const { return {{x_[i], y_[i]}, radius_[i]}; }
    [[nodiscard]] std::uint64_t id(std::uint32_t i) const { return details_[entry_at_[i]].id; }
    [[nodiscard]] Vec2 moved(std::uint32_t i) const { return details_[entry_at_[i]].moved; }
    /// The ids as a column like the others, or null unless all are under `small_id_limit`.
    [[nodiscard]] const std::int32_t* small_ids() const {
        return has_small_ids_ ? small_ids_.data() : nullptr;
    }

    /// Calls `use(blocks)` with batches that want, once each, every body of the groups that overlapped the
    /// rectangle at any moment of the tick, and others of the groups.
    template <class Use>
    void for_each_batch(Point low, Point high, std::uint32_t groups, const Use& use) const {
        const auto use_groups = [&](Blocks& blocks) {
            if ((groups & groups_of_all_) == 0) {
                kernel_.keep_groups(groups_.data(), groups, blocks);
            }
            use(blocks);
        };
        BlockQueue queue{use_groups};
        for (std::size_t i = 0; i < layer_count_; ++i) {
            const GridLayer& layer = layers_[i];
            const Point from{std::max<std::int64_t>(low.x - layer.extent, layer.x.low),
                             std::max<std::int64_t>(low.y - layer.extent, layer.y.low)};
            const Point to{std::min<std::int64_t>(high.x + layer.extent, layer.x.high),
                           std::min<std::int64_t>(high.y + layer.extent, layer.y.high)};
            if (from.x <= to.x && from.y <= to.y) {
                queue_runs(layer, from, to, queue);
            }
        }
        queue.flush();
    }

    /// Stops wanting most of the bodies that are over `range` steps from the point.
    void keep_near(Point from, std::int64_t range, Blocks& blocks) const;

private:
    /// What queries need of a body once it is found.
    struct Details {
        std::uint64_t id = 0;
        Vec2 moved;
    };
    using Layers = std::array<GridLayer, 8>;

    template <class Queue>
    void queue_runs(const GridLayer& layer, Point from, Point to, Queue& queue) const {
        const std::uint32_t column = layer.x.cell_of(from.x);
        const std::uint32_t width = std::min(layer.x.cell_of(to.x) - column + 1, layer.x.cells);
        const std::uint32_t before_wrap = std::min(width, layer.x.cells - (column & layer.x.wrap));
        const std::uint32_t first_row = layer.y.cell_of(from.y);
        const std::uint32_t height = std::min(layer.y.cell_of(to.y) - first_row + 1, layer.y.cells);
        for (std::uint32_t row = first_row; row < first_row + height; ++row) {
            const std::uint32_t cell = layer.cell(column, row);
            queue.add_run(starts_[cell], starts_[cell + before_wrap]);
            if (before_wrap < width) {
                const std::uint32_t wrapped = layer.cell(0, row);
                queue.add_run(starts_[wrapped], starts_[wrapped + width - before_wrap]);
            }
        }
    }

    [[nodiscard]] std::size_t layer_of(std::int64_t extent) const;
    void share_out(std::span<const IndexEntry> entries);
    std::uint32_t lay_out_cells();
    void find_cell_starts(std::span<const IndexEntry> entries, std::uint32_t cell_count);
    void copy_into_cells(std::span<const IndexEntry> entries);

    const Kernel& kernel_ = best_kernel();
    int cell_shift_;
    Layers layers_;
    std::size_t layer_count_ = 0;
    /// The groups that every entry is in.
    std::uint32_t groups_of_all_ = 0;
    /// Where each cell's bodies begin in the columns. The next cell's start is its end.
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> cell_of_entry_;
    /// Which entry each body of the columns is.
    std::vector<std::uint32_t> entry_at_;
    std::vector<Fixed> x_;
    std::vector<Fixed> y_;
    std::vector<Fixed> radius_;
    std::vector<std::uint32_t> groups_;
    std::vector<std::int32_t> small_ids_;
    bool has_small_ids_ = false;
    /// In the order of the entries.
    std::vector<Details> details_;
};

} // namespace lockhit::detail
