#pragma once

#include "combat/systems/formulas/formulas.hpp"

namespace lockhit::detail {

/// Where one run of an action stands, and which way it points.
struct Placement {
    Anchor anchor = Anchor::point;
    /// With the offset and the scatter.
    Vec2 point{};
    Angle heading{};
    /// How much of those two the action's `offset`, `scatter` and `turn` make.
    Vec2 offset{};
    Vec2 scatter{};
    Angle turn{};
    /// Where distances are measured, and pushes come, from.
    Vec2 source{};
    bool has_area = false;
    /// Whether the action said nothing of where it is, so that a shot may start where one is expected to.
    bool is_implied = false;

    [[nodiscard]] Pose pose() const { return Pose::facing(point, heading); }
};

[[nodiscard]] Placement place_action(const Action& action, const Scope& scope);

/// A unit that has been removed stands where it was last known to.
[[nodiscard]] Vec2 position_of(Anchor anchor, const Scope& scope);
/// `no_unit` for an anchor that is not a unit.
[[nodiscard]] UnitId unit_at(Anchor anchor, const Scope& scope);

[[nodiscard]] inline Angle heading_to(Vec2 from, Vec2 to, Angle fallback) {
    return from == to ? fallback : atan2(to.y - from.y, to.x - from.x);
}

} // namespace lockhit::detail
