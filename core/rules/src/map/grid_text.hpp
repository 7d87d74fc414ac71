#pragma once

#include "combat/ruleset/map_rules.hpp"
#include "map/lines.hpp"

// A grid of characters, one for each cell. These throw a `MapFault`.
namespace lockhit::detail::loading {

/// Adds the next row. A fault is placed on `line`.
void add_grid_row(GridCells& grid, std::string_view row, std::size_t line);

/// A `.map` file: rows, with or without Moving AI's header above them.
[[nodiscard]] GridCells read_grid_file(std::string_view text);

} // namespace lockhit::detail::loading
