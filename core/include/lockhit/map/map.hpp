#pragma once

#include "lockhit/map/wall.hpp"

#include <memory>
#include <optional>

namespace lockhit {

namespace detail {
struct MapData;
struct MapAccess;
} // namespace detail

/// In all of a map's walls and ground, with those of the outline of its grid.
inline constexpr std::size_t max_map_corners = 250'000;
/// As in a grid of 2,048 by 2,048.
inline constexpr std::size_t max_map_cells = std::size_t{1} << 22;

/// Square cells, each of which is a wall or open. Two open cells that share only a corner are not joined.
struct MapGrid {
    /// The number of cells in a row.
    std::uint32_t width = 0;
    /// Row after row. Columns run along +x, and rows along +y.
    std::vector<Blocks> cells{};
    /// The corner of the first cell that has the lowest x and y.
    Vec2 origin{};
    Fixed cell_size = Fixed::from_int(1);
};

/// What a map is made of. Its parts may overlap.
struct MapDef {
    std::vector<Wall> walls{};
    MapGrid grid{};
    /// Polygons in either winding, such as the triangles of a navigation mesh. The grid is ground too.
    std::vector<std::vector<Vec2>> ground{};
    /// If there is any ground, all that lies off it is a wall that blocks these.
    Blocks off_ground{};
};

/// Where a moving disc or a ray is stopped.
struct WallContact {
    /// The fraction of the way that it got, from 0 to 1.
    Wide time{};
    /// Where its centre is then. A query that starts there can go along the wall, or away from it.
    Vec2 position{};
    /// Out of the wall.
    Direction normal{};
};

/// Walls that never change. It is a handle: copies share the walls, and threads may query at once. Queries
/// clamp points to the world and a radius to that of a body, and allocate nothing.
class Map {
public:
    /// A map with no walls.
    Map();
    /// An error names the wall, the polygon of ground or the limit.
    [[nodiscard]] static Result<Map> create(MapDef def);

    /// What it was made from.
    [[nodiscard]] const MapDef& def() const;

    /// The first wall that stops a moving disc. A wall never stops what moves along it or out of it.
    [[nodiscard]] std::optional<WallContact> sweep(const MovingBody& disc,
                                                   Layer layer = Layer::walking) const;
    /// The same for a point.
    [[nodiscard]] std::optional<WallContact> ray(Vec2 from, Vec2 to, Layer layer = Layer::shots) const {
        return sweep({from, to, {}}, layer);
    }
    /// Whether no wall that blocks sight is in the way. From inside brush, one sees the rest of it and out.
    [[nodiscard]] bool line_of_sight(Vec2 from, Vec2 to) const;
    /// Where a walking disc ends if it slides along each wall that it meets.
    [[nodiscard]] Vec2 slide(const MovingBody& disc) const;
    /// Whether the body is in no wall. It may touch one, and overlap it by a few steps.
    [[nodiscard]] bool is_free(Body body, Layer layer = Layer::walking) const;

    /// The walls of a layer for drawing, with all polygons, cells and ground joined. Each loop has its wall
    /// on the right. Circles and segments are not among them: take those from `def`.
    [[nodiscard]] std::vector<std::vector<Vec2>> outline(Layer layer = Layer::walking) const;

private:
    friend detail::MapAccess;
    explicit Map(std::shared_ptr<const detail::MapData> data) : data_{std::move(data)} {}

    std::shared_ptr<const detail::MapData> data_;
};

} // namespace lockhit
