#pragma once

#include "combat/ruleset/values.hpp"
#include "lockhit/map/map.hpp"

// The part of the rules that says where the walls are.
namespace lockhit::detail {

struct PreparedMap;

/// Units of more radii than this would take too long to prepare a map for.
inline constexpr std::size_t max_walking_radii = 64;

/// What shape text or a mesh gave. What each blocks is said beside them.
struct WallShapes {
    std::vector<Wall> walls;
};

struct GridCells {
    std::uint32_t width = 0;
    std::vector<Blocks> cells;
};

constexpr Flags<Layer> flags_of(Blocks blocks) {
    Flags<Layer> flags;
    flags.bits =
        static_cast<std::uint8_t>((blocks.walking ? 1 : 0) | (blocks.shots ? 2 : 0) | (blocks.sight ? 4 : 0));
    return flags;
}
constexpr Blocks blocks_of(Flags<Layer> flags) {
    return {flags.has(Layer::walking), flags.has(Layer::shots), flags.has(Layer::sight)};
}

struct WallEntry {
    std::string name;
    WallShapes area;
    Flags<Layer> blocks = flags_of({});
};

struct MapRules {
    GridCells grid;
    Fixed cell_size = Fixed::from_int(1);
    Vec2 origin;
    WallShapes ground;
    Flags<Layer> off_ground = flags_of({});
};

/// A body that walks is at least this large, so that rounding cannot take it across a thin wall.
constexpr Fixed walking_radius(Fixed radius) {
    return std::max(radius, Fixed::from_raw(20));
}

} // namespace lockhit::detail
