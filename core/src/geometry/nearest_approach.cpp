#include "geometry/nearest_approach.hpp"

#include "lockhit/geometry/hit.hpp"

#include <algorithm>

namespace lockhit::detail {
namespace {

/// The fastest shot moves by about one step in this much of a tick.
constexpr std::int64_t finest_time = Wide::scale >> 26;

Approach approach_at(const MovingShape& moving, const MovingBody& body, Wide time, Blender& blender) {
    time = std::clamp(time, Wide{}, Wide::from_int(1));
    return {time, distance(moving.shape_at(time, blender), moving.pose_at(time),
                           {position_at(body, time), body.radius})};
}

} // namespace

// The gap may dip more than once, so no search along time alone is safe. The least gap is the least that the
// body must grow by for the sweep to touch it, and a sweep skips no contact.
Approach nearest_approach(const MovingShape& moving, const MovingBody& body, Blender& blender) {
    Approach best = approach_at(moving, body, {}, blender);
    if (body.from - moving.from == body.to - moving.to && moving.turn == Arc{} &&
        moving.growth_from == moving.growth_to) {
        return best;
    }
    const auto consider = [&](Wide time) {
        const Approach there = approach_at(moving, body, time, blender);
        best = there.gap < best.gap ? there : best;
    };
    consider(Wide::from_int(1));

    std::int64_t clear = -1;
    std::int64_t touching = std::min<Amount>(best.gap, max_body_radius - body.radius).raw();
    std::optional<Wide> nearest;
    // An end is often the nearest, which the first try then proves.
    for (std::int64_t tried = touching - 32; touching - clear > 1 && tried >= 0;
         tried = (clear + touching) / 2) {
        const Fixed radius = body.radius + Fixed{Amount::from_raw(tried)};
        if (const std::optional<Wide> time = first_contact(moving, {body.from, body.to, radius}, blender)) {
            touching = tried;
            nearest = time;
        } else if (nearest) {
            clear = tried;
        } else {
            return best;
        }
    }
    consider(nearest.value_or(best.time));

    // A sweep that turns or grows reports its contact a little early.
    for (std::int64_t step = Wide::scale / 4; step >= finest_time && best.gap != Amount{}; step /= 2) {
        const Wide middle = best.time;
        consider(middle - Wide::from_raw(step));
        consider(middle + Wide::from_raw(step));
    }
    return best;
}

Wide time_of_overlap(const MovingShape& moving, const MovingBody& body, Wide contact, Blender& blender) {
    for (std::int64_t step = 0; step <= Wide::scale; step = std::max(2 * step, finest_time)) {
        if (const Approach later = approach_at(moving, body, contact + Wide::from_raw(step), blender);
            later.gap == Amount{}) {
            return later.time;
        }
    }
    return contact;
}

} // namespace lockhit::detail
