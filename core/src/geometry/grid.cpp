#include "geometry/grid.hpp"

#include "geometry/kernel.hpp"

#include <bit>
#include <numeric>

namespace lockhit::detail {
namespace {

constexpr std::size_t max_entries = std::size_t{1} << 28;

std::int64_t extent_of(const IndexEntry& entry) {
    const Point moved = entry.moved;
    return entry.body.radius.raw() + std::max(absolute(moved.x), absolute(moved.y));
}

int bits_in(std::int64_t value) {
    return 64 - std::countl_zero(static_cast<std::uint64_t>(value));
}

} // namespace

// Cells are a power of two steps wide, from 1/16 to 4,096.
Grid::Grid(Fixed cell_size) : cell_shift_{bits_in(std::clamp(cell_size.raw(), 1 << 12, 1 << 28) - 1)} {}

/// Each layer's cells are four times as wide as the last's, and its bodies reach under half a cell.
std::size_t Grid::layer_of(std::int64_t extent) const {
    const std::int64_t half_cells = extent >> (cell_shift_ - 1);
    return half_cells == 0
               ? 0
               : std::min(static_cast<std::size_t>(bits_in(half_cells) + 1) / 2, layers_.size() - 1);
}

Result<void> Grid::rebuild(std::span<const IndexEntry> entries) {
    if (entries.size() > max_entries) {
        return Error{"an index holds at most " + std::to_string(max_entries) + " entries"};
    }
    Layers layers;
    for (const IndexEntry& entry : entries) {
        if (!is_valid(entry.body)) {
            return check(entry.body).error().at("the entry with id " + std::to_string(entry.id));
        }
        const std::int64_t extent = extent_of(entry);
        const Point centre = entry.body.position;
        Layer& layer = layers[layer_of(extent)];
        ++layer.count;
        layer.extent = std::max(layer.extent, extent);
        layer.low = {std::min(layer.low.x, centre.x), std::min(layer.low.y, centre.y)};
        layer.high = {std::max(layer.high.x, centre.x), std::max(layer.high.y, centre.y)};
    }
    layers_ = layers;
    sort_into_cells(entries, lay_out_cells());
    return {};
}

std::uint32_t Grid::lay_out_cells() {
    std::uint32_t cell_count = 0;
    layer_count_ = 0;
    for (std::size_t i = 0; i < layers_.size(); ++i) {
        Layer& layer = layers_[i];
        if (layer.count == 0) {
            continue;
        }
        layer_count_ = i + 1;
        layer.cell_shift = cell_shift_ + 2 * static_cast<int>(i);
        layer.columns = 1U << bits_in(layer.column_of(layer.high.x));
        layer.rows = 1U << bits_in(layer.row_of(layer.high.y));
        // One block is tested as fast as one body, so a few bodies share a single cell.
        const std::uint64_t most_cells = layer.count <= block_size ? 1 : std::uint64_t{2} * layer.count;
        while (std::uint64_t{layer.columns} * layer.rows > most_cells) {
            (layer.rows >= layer.columns ? layer.rows : layer.columns) /= 2;
        }
        layer.first_cell = cell_count;
        cell_count += layer.columns * layer.rows;
    }
    return cell_count;
}

/// A counting sort.
void Grid::sort_into_cells(std::span<const IndexEntry> entries, std::uint32_t cell_count) {
    // The most cells that so many entries can have, so that moving them about never allocates.
    starts_.reserve(2 * entries.size() + 2);
    // Counts go in two places late. Summing them makes each cell's start one place late, and handing out
    // the places then moves every start to where it belongs.
    starts_.assign(cell_count + 2, 0);
    cell_of_entry_.resize(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const Layer& layer = layers_[layer_count_ == 1 ? 0 : layer_of(extent_of(entries[i]))];
        const Point centre = entries[i].body.position;
        const std::uint32_t cell = layer.cell(layer.column_of(centre.x), layer.row_of(centre.y));
        cell_of_entry_[i] = cell;
        ++starts_[cell + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());

    for (std::vector<Fixed>* column : {&x_, &y_, &radius_}) {
        column->resize(std::max<std::size_t>(entries.size(), block_size));
    }
    details_.resize(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const IndexEntry& entry = entries[i];
        const std::uint32_t place = starts_[cell_of_entry_[i] + 1]++;
        x_[place] = entry.body.position.x;
        y_[place] = entry.body.position.y;
        radius_[place] = entry.body.radius;
        details_[place] = {entry.id, entry.moved, entry.groups};
    }
}

} // namespace lockhit::detail
