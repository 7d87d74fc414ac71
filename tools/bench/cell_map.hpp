#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace lockhit::bench {

/// Square cells, row after row. All that lies outside is a wall.
struct CellMap {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> open = std::vector<std::uint8_t>(static_cast<std::size_t>(width * height));

    [[nodiscard]] bool holds(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }
    [[nodiscard]] bool is_open(int x, int y) const { return holds(x, y) && open[index_of(x, y)] != 0; }
    void set(int x, int y, bool is_open) {
        if (holds(x, y)) {
            open[index_of(x, y)] = is_open ? 1 : 0;
        }
    }
    /// Sets the cells from the first corner up to, but without, the second.
    void fill(int low_x, int low_y, int high_x, int high_y, bool is_open) {
        for (int y = low_y; y < high_y; ++y) {
            for (int x = low_x; x < high_x; ++x) {
                set(x, y, is_open);
            }
        }
    }

private:
    [[nodiscard]] std::size_t index_of(int x, int y) const {
        return static_cast<std::size_t>(std::ptrdiff_t{y} * width + x);
    }
};

/// A 512 by 512 level of caves and pillared halls, joined by ragged corridors that form a few loops. All of
/// its open cells are joined.
CellMap caves_and_rooms(std::uint64_t seed);

} // namespace lockhit::bench
