#pragma once

#include "combat/state/ground.hpp"
#include "combat/state/routes.hpp"
#include "math/mix.hpp"

// Who gives way to whom in a crowd. Nothing here looks at an id.
namespace lockhit::detail {

inline constexpr int mass_shift = 41;

/// The heavier ranks higher, and of equals the one with less left to walk.
constexpr std::int64_t walking_rank(std::int64_t mass, std::int64_t left) {
    return mass << mass_shift | (2 * longest_route - left);
}
/// Those that stand come after all walkers of their mass, and first among them those that a walker shoves.
constexpr std::int64_t shoved_rank(std::int64_t mass) {
    return walking_rank(mass, longest_route + 1);
}
constexpr std::int64_t standing_rank(std::int64_t mass) {
    return mass << mass_shift;
}

/// Its own mass, or that of whoever is shoving it.
constexpr std::int64_t weight_of(const CrowdMember& member) {
    return member.rank >> mass_shift;
}

/// A unit keeps this far from those that it gives way to. They can then walk on unhindered, and it backs off
/// in the same tick, so a crowd never sets solid.
constexpr std::int64_t elbow_room(std::int64_t radius) {
    return radius * 3 >> 3;
}

/// One that stands makes room for a heavier one. If it is idle, it also does for one more who was sent to its
/// goal, and for an ally who has found no way round. It keeps a place beside its target from those who want
/// it.
inline bool makes_room_for(const CrowdMember& stander, const CrowdMember& mover) {
    const bool obliges =
        stander.has_arrived && stander.goal == mover.goal ? !stander.is_in_ring : mover.insists;
    return weight_of(mover) > stander.mass ||
           (weight_of(mover) == stander.mass && stander.is_idle && stander.team == mover.team && obliges);
}

/// `offset` leads to the other.
inline bool gives_way(const CrowdMember& self, const CrowdMember& other, Point offset) {
    if (self.step == 0 || other.step == 0) {
        return other.rank > self.rank && other.wanted != Vec2{} &&
               (self.step != 0 || makes_room_for(self, other));
    }
    if (other.rank == self.rank) {
        // In an exact tie the one on the right goes first. Head on, a rank may have been lent to both, and
        // failing that only a toss can tell them apart.
        const bool toss = (split_mix(static_cast<std::uint64_t>(self.rank)) & 1) != 0;
        return self.is_held_up &&
               (dot(Point{self.drive}, other.drive) > 0
                    ? cross(Point{self.drive}, offset) < 0
                    : (other.left != self.left ? other.left < self.left
                                               : comes_before(offset.saturated(), {}) == toss));
    }
    // On the way to different goals, what is left to walk does not say who is ahead.
    if (self.goal != other.goal && weight_of(self) == weight_of(other) &&
        2 * dot(Point{self.drive}, other.drive) > std::int64_t{self.step} * other.step) {
        return dot(Point{self.drive} + other.drive, offset) > 0;
    }
    return other.rank > self.rank;
}

} // namespace lockhit::detail
