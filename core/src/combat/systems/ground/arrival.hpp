#pragma once

#include "combat/systems/ground/neighbours.hpp"

// When a walk is over. Solid units of a team that were sent to one point gather in a disc round it. If a unit
// or a round obstacle is on that point, it is their target, and they first fill the ring that touches it.
namespace lockhit::detail {

/// Whether it is within a body's width of its goal, where there is no queue left to wait in.
[[nodiscard]] inline bool is_on_threshold(const CrowdMember& member) {
    return member.left <= std::int64_t{member.radius} * 2;
}

/// One tick of a unit's walk, once it is taken.
struct Progress {
    std::int64_t left = 0;
    std::int64_t step = 0;
    /// As in a queue, or on the way back from a shove.
    bool is_excused = false;
    /// False while it circles a target.
    bool follows_route = true;
};

/// Ends the walk at the end of its route. Otherwise the step is wasted unless the unit is further on than
/// ever. After a little waste it asks for a new route if a wall is in its way, and after much more it gives
/// up.
void finish_step(Fight& fight, std::uint32_t unit, const Progress& progress);
/// Ends the walk of a unit that is as near as others let it get.
void settle_by_goal(Fight& fight, std::uint32_t unit);

/// From the members as the tick begins. It also turns those who are near a target towards it.
void list_gatherings(Fight& fight);
/// Fills `ground.staying` with the members that were sent again to where they have come to rest, and can get
/// no nearer.
void list_staying(Fight& fight);

/// Whether a solid walker stops where it is.
[[nodiscard]] bool is_near_enough(const Fight& fight, const CrowdMember& self, const Neighbours& near);
/// Whether it has tried long enough to go round those who would make room for it, and to push through other
/// idle allies.
[[nodiscard]] bool is_tired_of_pressing(const Fight& fight, const CrowdMember& self);
[[nodiscard]] bool is_tired_of_going_round(const Fight& fight, const CrowdMember& self);

} // namespace lockhit::detail
