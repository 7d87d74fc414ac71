#pragma once

#include "map/wall_set.hpp"

// Moving discs against walls. Their points are in the world, and their radii are those of bodies.
namespace lockhit::detail {

struct WallHit {
    WallContact contact{};
    std::uint32_t wall = 0;
};

[[nodiscard]] std::optional<WallHit> first_hit(const WallSet& walls, const MovingBody& disc);
/// Some wall that is in the way, or `no_index` if there is no first hit.
[[nodiscard]] std::uint32_t any_hit(const WallSet& walls, const MovingBody& disc);
/// A wall in the way that is marked in `is_known`, or else the first in the way, or else `no_index`.
[[nodiscard]] std::uint32_t known_or_first_hit(const WallSet& walls, const MovingBody& disc,
                                               std::span<const std::uint8_t> is_known);
/// Whether this one wall is in the way.
[[nodiscard]] bool is_in_the_way(std::span<const WallEdge> wall, const MovingBody& disc);
[[nodiscard]] inline bool is_clear(const WallSet& walls, const MovingBody& disc) {
    return any_hit(walls, disc) == no_index;
}

/// One layer of a map, with what comes and goes on it.
struct Barriers {
    const WallSet& walls;
    const WallSet& obstacles;

    [[nodiscard]] std::optional<WallContact> sweep(const MovingBody& disc) const;
    [[nodiscard]] bool is_clear(const MovingBody& disc) const {
        return detail::is_clear(walls, disc) && detail::is_clear(obstacles, disc);
    }
    [[nodiscard]] bool is_free(Body body) const { return walls.is_free(body) && obstacles.is_free(body); }
    /// Where the disc stops, and where it ends if it slides on from there.
    [[nodiscard]] Vec2 stop(const MovingBody& disc) const;
    [[nodiscard]] Vec2 slide(MovingBody disc) const;
};

/// What is left of a move once it no longer leads into a wall. It leans out by enough to outlast rounding.
[[nodiscard]] Point along_wall(Point move, Direction normal);

} // namespace lockhit::detail
