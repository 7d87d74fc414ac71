#pragma once

#include "geometry/blend.hpp"
#include "lockhit/geometry/sweep.hpp"

namespace lockhit::detail {

/// A shape that moves, turns and grows, each at a steady rate, as time runs from 0 to 1.
struct MovingShape {
    const Shape* shape = nullptr;
    /// What it grows into, or null. It is `growth_from` of the way there at the start.
    const Shape* grown_shape = nullptr;
    Wide growth_from{};
    Wide growth_to{};
    /// The path of the point that it turns about.
    Vec2 from{};
    Vec2 to{};
    /// How far ahead of that point its anchor is.
    Fixed arm{};
    Angle heading{};
    Arc turn{};
    /// The most that it reaches in this time, if that is known to be less than its shapes do.
    std::optional<Fixed> known_reach{};

    [[nodiscard]] Angle heading_at(Wide time) const;
    [[nodiscard]] Pose pose_at(Wide time) const;
    /// One that grows is the blender's.
    [[nodiscard]] const Shape& shape_at(Wide time, Blender& blender) const;
    /// Nothing further than this from the path is ever touched.
    [[nodiscard]] Amount reach() const;
};

/// When the shape first touches the body. Touching always counts. A shape that turns or grows may also count
/// a clearance of up to 40 steps, plus 1/1024 of the most that the two can close by.
[[nodiscard]] std::optional<Wide> first_contact(const MovingShape& moving, const MovingBody& body,
                                                Blender& blender);

} // namespace lockhit::detail
