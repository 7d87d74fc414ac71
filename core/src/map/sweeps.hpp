#pragma once

#include "map/wall_set.hpp"

// Moving discs against walls. Their points are in the world, and their radii are those of bodies.
namespace lockhit::detail {

struct WallHit {
    WallContact contact{};
    std::uint32_t wall = 0;
};

[[nodiscard]] std::optional<WallHit> first_hit(const WallSet& walls, const MovingBody& disc);
[[nodiscard]] bool is_clear(const WallSet& walls, const MovingBody& disc);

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
