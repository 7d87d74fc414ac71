#pragma once

#include "combat/state/fight.hpp"

namespace lockhit::detail {

/// What a solid unit sees round it when its turn comes.
struct Neighbours {
    std::uint32_t count = 0;
    /// How far it must move to get off those that it overlaps, and out of the line of those that shove it.
    Point parting;
    bool overlaps = false;
    /// Whether it is nearer than it should be to one that it gives way to, and the rank that this lends it.
    bool is_shoved = false;
    std::int64_t lent_rank = 0;
    /// Whether a walker with the right of way is near.
    bool is_in_queue = false;

    /// Whether its step leads into one that stands, one that will not make room, and one that is on its goal.
    bool meets_stander = false;
    bool must_go_round = false;
    bool goal_is_taken = false;
    bool touches_unit_on_goal = false;
    /// Whether one that has arrived by the same goal is near.
    bool meets_gathering = false;

    /// The most ticks of veering that those ahead pass on to it, and the side that all vote for: positive for
    /// the left. If they tie, it turns away from them.
    std::int32_t veer_ticks = 0;
    std::int32_t veer_votes = 0;
    std::int64_t crowding = 0;
};

[[nodiscard]] inline bool has_gathered_for(const CrowdMember& other, const CrowdMember& self) {
    return other.has_arrived && other.goal == self.goal && other.team == self.team;
}
[[nodiscard]] inline bool covers(Body body, Vec2 goal) {
    return no_longer_than(Point{body.position} - goal, body.radius.raw());
}
/// Bodies count as touching with this much between them.
[[nodiscard]] inline std::int64_t touching_gap(const CrowdMember& member) {
    return member.radius / 2;
}

/// It also fills in `ground.steering` and `ground.courtesy`.
Neighbours look_at_neighbours(const Fight& fight, std::uint32_t member);

} // namespace lockhit::detail
