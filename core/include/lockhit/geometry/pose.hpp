#pragma once

#include "lockhit/math/direction.hpp"

namespace lockhit {

/// Where a shape stands and which way it points. In its frame forward is +x and left is +y.
struct Pose {
    Vec2 anchor{};
    Direction direction{};

    /// At `anchor`, pointing along `heading`.
    [[nodiscard]] static Pose facing(Vec2 anchor, Angle heading) { return {anchor, Direction{heading}}; }
    /// At `anchor`, pointing at `target`, or along `fallback` when the target is the anchor itself.
    [[nodiscard]] static Pose aimed(Vec2 anchor, Vec2 target, Angle fallback = {}) {
        return {anchor, Direction::between(anchor, target, fallback)};
    }

    /// A point of the world in this frame, rounded once and saturated.
    [[nodiscard]] Vec2 to_local(Vec2 world) const;
    /// A point of this frame in the world, rounded once and saturated.
    [[nodiscard]] Vec2 to_world(Vec2 local) const;
};

} // namespace lockhit
