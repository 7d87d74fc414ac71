#pragma once

#include "lockhit/geometry/body.hpp"
#include "lockhit/geometry/pose.hpp"
#include "lockhit/geometry/shape.hpp"

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace lockhit {

/// The most corners of one wall, or of one polygon of ground.
inline constexpr std::size_t max_wall_corners = 4'096;
/// The largest radius of a round wall.
inline constexpr Fixed max_wall_radius = Fixed::from_int(4'000);

/// One of the things that a wall can block.
enum class Layer : std::uint8_t { walking, shots, sight };

/// What a wall blocks. A river blocks walking alone, and brush blocks sight alone.
struct Blocks {
    bool walking = true;
    bool shots = true;
    bool sight = true;

    [[nodiscard]] static constexpr Blocks nothing() { return {false, false, false}; }
    [[nodiscard]] static constexpr Blocks only(Layer layer) {
        return {layer == Layer::walking, layer == Layer::shots, layer == Layer::sight};
    }
    [[nodiscard]] constexpr bool has(Layer layer) const {
        return layer == Layer::walking ? walking : (layer == Layer::shots ? shots : sight);
    }
    bool operator==(const Blocks&) const = default;
};

/// A circle, a segment or a polygon, in the world's coordinates.
struct Wall {
    /// A circle's centre, a segment's two ends, or a polygon's corners in either winding.
    std::vector<Vec2> points{};
    /// A circle's radius, or half a segment's thickness. A polygon has none.
    Fixed radius{};
    Blocks blocks{};

    [[nodiscard]] static Wall circle(Vec2 centre, Fixed radius, Blocks blocks = {}) {
        return {{centre}, radius, blocks};
    }
    [[nodiscard]] static Wall segment(Vec2 from, Vec2 to, Blocks blocks = {}) {
        return segment(from, to, Fixed{}, blocks);
    }
    [[nodiscard]] static Wall segment(Vec2 from, Vec2 to, Fixed radius, Blocks blocks = {}) {
        return {{from, to}, radius, blocks};
    }
    [[nodiscard]] static Wall polygon(std::vector<Vec2> corners, Blocks blocks = {}) {
        return {std::move(corners), {}, blocks};
    }
    /// From two opposite corners, in any order.
    [[nodiscard]] static Wall box(Vec2 from, Vec2 to, Blocks blocks = {}) {
        return polygon({from, {to.x, from.y}, to, {from.x, to.y}}, blocks);
    }

    bool operator==(const Wall& other) const {
        return points == other.points && radius == other.radius && blocks == other.blocks;
    }
};

/// Refuses a wall that is outside the world or past a limit, and a polygon that crosses or touches itself.
/// One of over 256 corners is also refused if most of its edges are long and slant side by side.
Result<void>(check)(const Wall& wall);

/// One wall for each part of a placed shape. A ring or a sector is refused.
Result<std::vector<Wall>> walls_of(const Shape& shape, const Pose& pose = {}, Blocks blocks = {});

/// Reads shape text as walls. Here it may also be `segment from=(0 0) to=(9 0)`, and has the limits of a wall
/// and not those of a shape.
Result<std::vector<Wall>> parse_walls(std::string_view text, Blocks blocks = {});

} // namespace lockhit
