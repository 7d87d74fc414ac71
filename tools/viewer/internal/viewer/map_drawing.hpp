#pragma once

#include "lockhit/geometry/hit.hpp"
#include "lockhit/map/map.hpp"

// A map as loops to fill, for the viewer's page and the command's pictures.
namespace lockhit::viewer {

using Loops = std::vector<std::vector<Vec2>>;

/// The walls of one layer, or of several that have the same walls.
struct WallDrawing {
    Blocks blocks{};
    /// To be filled by the non-zero rule. A wall with no thickness shows only if they are stroked too.
    Loops loops{};
};

/// No layer is in two of them, and a layer with no walls is in none.
[[nodiscard]] std::vector<WallDrawing> draw_walls(const Map& map);

/// What the map's walls block, with each combination once.
[[nodiscard]] std::vector<Blocks> kinds_of_wall(const Map& map);

/// The box round its walls, grid and ground. Nothing if it has none of them.
[[nodiscard]] std::optional<Bounds> extent_of(const Map& map);

} // namespace lockhit::viewer
