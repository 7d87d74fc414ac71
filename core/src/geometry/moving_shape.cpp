#include "geometry/moving_shape.hpp"

#include "lockhit/geometry/hit.hpp"

namespace lockhit::detail {
namespace {

/// The most that `distance` and the rounding of a pose can overstate a gap.
constexpr Amount gap_error = Amount::from_raw(20);

Fixed furthest_reach(const MovingShape& moving) {
    if (moving.known_reach) {
        return *moving.known_reach;
    }
    return moving.grown_shape == nullptr ? moving.shape->reach()
                                         : std::max(moving.shape->reach(), moving.grown_shape->reach());
}

/// The radius, if the shape is a disc on its anchor that is no larger than a body.
std::optional<Fixed> disc_radius(const Shape& shape) {
    const auto* const circle =
        shape.size() == 1 && shape[0].at == Vec2{} ? std::get_if<Circle>(&shape[0].figure) : nullptr;
    return circle != nullptr && circle->radius <= max_body_radius ? std::optional{circle->radius}
                                                                  : std::nullopt;
}

/// No gap shrinks by more than this over the whole time.
Amount closing_bound(const MovingShape& moving, const MovingBody& body) {
    Amount bound = distance(body.from - moving.from, body.to - moving.to);
    // Two pi is under 7.
    const Amount circumference = (Amount{furthest_reach(moving)} + moving.arm) * 7;
    bound += Amount::from_raw(
        multiply_divide(circumference.raw(), std::max(moving.turn, -moving.turn).raw(), Wide::scale));
    if (moving.grown_shape != nullptr) {
        const Wide growth = abs(moving.growth_to - moving.growth_from);
        bound += Amount::from_raw(multiply_divide(blend_travel(*moving.shape, *moving.grown_shape).raw(),
                                                  growth.raw(), Wide::scale));
    }
    return bound + Amount::from_raw(2);
}

/// Steps time on by as much as the gap proves to be safe, so that no contact can be skipped. A body that only
/// grazes would take steps without end, so after the first few a near miss counts too.
std::optional<Wide> advance_to_contact(const MovingShape& moving, const MovingBody& body, Blender& blender) {
    constexpr int fine_steps = 64;
    const Amount bound = closing_bound(moving, body);
    Wide time;
    for (int step = 0; time <= Wide::from_int(1); ++step) {
        const Amount gap = distance(moving.shape_at(time, blender), moving.pose_at(time),
                                    {position_at(body, time), body.radius});
        const Amount safe = gap - gap_error;
        if (safe <= (step < fine_steps ? Amount{} : bound / 1024)) {
            return time;
        }
        time += Wide::from_fraction(safe.raw(), bound.raw());
    }
    return std::nullopt;
}

} // namespace

Angle MovingShape::heading_at(Wide time) const {
    return heading + Arc::from_raw(multiply_divide(turn.raw(), time.raw(), Wide::scale));
}

Pose MovingShape::pose_at(Wide time) const {
    const Direction direction{heading_at(time)};
    return {position_at({from, to}, time) + direction * arm, direction};
}

const Shape& MovingShape::shape_at(Wide time, Blender& blender) const {
    if (grown_shape == nullptr) {
        return *shape;
    }
    return blender.blend(*shape, *grown_shape, growth_from + (growth_to - growth_from) * time);
}

Amount MovingShape::reach() const {
    return Amount{furthest_reach(*this)} + arm + Amount::from_raw(64);
}

std::optional<Wide> first_contact(const MovingShape& moving, const MovingBody& body, Blender& blender) {
    if (moving.turn != Arc{} || moving.grown_shape != nullptr || moving.arm != Fixed{}) {
        return advance_to_contact(moving, body, blender);
    }
    if (const std::optional<Fixed> radius = disc_radius(*moving.shape)) {
        return lockhit::first_contact({moving.from, moving.to, *radius}, body);
    }
    return lockhit::first_contact(*moving.shape, Pose::facing({}, moving.heading),
                                  {body.from - moving.from, body.to - moving.to, body.radius});
}

} // namespace lockhit::detail
