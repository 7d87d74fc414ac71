#include "combat/systems/ground/arrival.hpp"

#include "combat/systems/ground/routes.hpp"
#include "combat/systems/ground/walls.hpp"
#include "combat/systems/movement.hpp"
#include "combat/systems/targeting/placement.hpp"

namespace lockhit::detail {
namespace {

// Patience, in the radii that a unit has walked in vain.
/// Near its goal, allies who are in the way have probably closed round its place.
constexpr std::int64_t radii_before_pushing_near_goal = 8;
constexpr std::int64_t radii_before_going_round = 12;
constexpr std::int64_t radii_before_settling_anywhere = 40;
constexpr std::int64_t radii_before_pushing = 48;
constexpr std::int64_t most_radii_round_target = 64;
/// This takes it round a long line of others.
constexpr std::int64_t radii_before_giving_up = 80;
/// For each of these that it wastes, it is content with one radius further from its goal.
constexpr std::int64_t radii_for_a_concession = 8;
constexpr std::int64_t excused_steps_to_one = 32;

// Distances, in its radii.
constexpr std::int64_t radii_near_goal = 32;
constexpr std::int64_t radii_near_target = 6;

/// One that is this near to its goal touches whoever is on it.
std::int64_t next_to_goal(const CrowdMember& member) {
    return std::int64_t{member.radius} * 9 / 4;
}

Amount square_of(Point offset) {
    return Amount::from_raw(static_cast<std::int64_t>(squared(offset) >> 16));
}

std::int64_t wasted_by(const Fight& fight, const CrowdMember& member) {
    return fight.state.units.route.wasted[member.unit].raw();
}

Body body_of(const Fight& fight, const CrowdMember& member) {
    return {fight.state.units.position[member.unit], Fixed::from_raw(member.radius)};
}

bool is_within(Body a, Body b, std::int64_t gap) {
    return no_longer_than(Point{a.position} - b.position, gap + a.radius.raw() + b.radius.raw());
}

template <class Gathered>
auto gathering_key(const Gathered& each) {
    return std::tuple{each.goal.x, each.goal.y, each.team};
}

Gathering* gathering_of(Ground& ground, const CrowdMember& member) {
    std::vector<Gathering>& all = ground.gatherings;
    const auto found = std::partition_point(all.begin(), all.end(), [&member](const Gathering& each) {
        return gathering_key(each) < gathering_key(member);
    });
    return found != all.end() && gathering_key(*found) == gathering_key(member) ? &*found : nullptr;
}

Gathering gathering_of_one(const Fight& fight, const CrowdMember& member) {
    const Units& units = fight.state.units;
    const Amount nearest = square_of(Point{units.position[member.unit]} - member.goal);
    // A goal that is out of reach is stood in for by the end of the route.
    const Amount left =
        square_of({std::min<std::int64_t>(units.route.least_left[member.unit].raw(), INT32_MAX), 0});
    const Amount hollow = std::min(nearest, left);
    return {.goal = member.goal,
            .team = member.team,
            .has_room_for_target = nearest > square_of({member.radius * std::int64_t{7} / 8, 0}),
            .is_anchored = (units.route.falls_short[member.unit] ? hollow : nearest) <=
                           square_of({next_to_goal(member), 0}),
            .area = square_of({member.radius, 0}),
            .hollow = hollow,
            .nearest = nearest};
}

/// Joins it to the last of the first `kept`, if that is the same gathering.
void keep(std::vector<Gathering>& all, std::size_t& kept, const Gathering& more) {
    if (kept == 0 || gathering_key(all[kept - 1]) != gathering_key(more)) {
        all[kept++] = more;
        return;
    }
    Gathering& last = all[kept - 1];
    last.has_room_for_target = last.has_room_for_target && more.has_room_for_target;
    last.is_anchored = last.is_anchored || more.is_anchored;
    last.area += more.area;
    last.hollow = std::min(last.hollow, more.hollow);
    last.nearest = std::min(last.nearest, more.nearest);
}

void add_up_gatherings(Fight& fight) {
    std::vector<Gathering>& all = fight.ground->gatherings;
    all.reserve(fight.ground->members.size());
    all.clear();
    // Neighbouring rows mostly share a goal, which leaves little to sort.
    std::size_t runs = 0;
    for (const CrowdMember& member : fight.ground->members) {
        if (member.has_arrived) {
            all.resize(std::max(all.size(), runs + 1));
            keep(all, runs, gathering_of_one(fight, member));
        }
    }
    all.resize(runs);
    std::sort(all.begin(), all.end(),
              [](const Gathering& a, const Gathering& b) { return gathering_key(a) < gathering_key(b); });
    std::size_t kept = 0;
    for (const Gathering& each : all) {
        keep(all, kept, each);
    }
    all.resize(kept);
}

void share_ground_between_teams(std::vector<Gathering>& all) {
    for (auto first = all.begin(), end = first; first != all.end(); first = end) {
        Amount area;
        bool is_anchored = false;
        for (; end != all.end() && end->goal == first->goal; ++end) {
            area += end->area;
            is_anchored = is_anchored || end->is_anchored;
        }
        for (auto each = first; each != end; ++each) {
            each->shared_area = area;
            each->is_anchored = is_anchored;
        }
    }
}

/// A target is on the goal, and the member who is nearest to the goal touches it.
void look_for_target(Fight& fight, std::uint32_t number, Gathering& gathering) {
    Ground& ground = *fight.ground;
    const CrowdMember& self = ground.members[number];
    const auto order = [&self](Body body) {
        return std::tuple{-body.radius, squared(Point{body.position} - self.goal), body.position.y,
                          body.position.x};
    };
    const auto consider = [&](Body body, bool is_obstacle) {
        if (covers(body, self.goal) && is_within(body, body_of(fight, self), touching_gap(self)) &&
            (!gathering.target || order(body) < order(*gathering.target))) {
            gathering.target = body;
            gathering.target_is_obstacle = is_obstacle;
            gathering.is_anchored = true;
        }
    };
    for (const CrowdGrid::Disc& disc : ground.crowd_grid.overlapping(number)) {
        if (const CrowdMember& other = ground.members[disc.number];
            other.step == 0 && !has_gathered_for(other, self)) {
            consider(body_of(fight, other), false);
        }
    }
    const Point goal = self.goal;
    barriers_of(fight, Layer::walking).obstacles.visit_along(goal, goal, 0, [&](const WallEdge& edge) {
        if (edge.line.from == edge.line.to) {
            consider({edge.line.from, Fixed::from_raw(edge.thickness)}, true);
        }
        return true;
    });
}

/// From the target's centre to that of a member who touches it.
std::int64_t ring_radius(Body target, const CrowdMember& member) {
    return std::int64_t{target.radius.raw()} + member.radius;
}

/// A route to an obstacle ends at its rim, and what is left to walk is counted to there.
std::int64_t rim_of(const Gathering& gathering, const CrowdMember& member) {
    return gathering.target && gathering.target_is_obstacle ? ring_radius(*gathering.target, member) : 0;
}

/// About one lap outside the ring.
std::int64_t patience_round(Body target, const CrowdMember& member) {
    return std::min(6 * (ring_radius(target, member) + 2 * std::int64_t{member.radius}),
                    most_radii_round_target * member.radius);
}

/// Walking straight at the target, it rolls round those who are there until it drops into a free place.
void turn_to_target(Fight& fight, CrowdMember& member, const Gathering& gathering, Body target) {
    Units& units = fight.state.units;
    const Vec2 at = units.position[member.unit];
    const Point way = Point{target.position} - at;
    const Bearing towards{way};
    const std::int64_t length = towards.part_of(way);
    const std::int64_t gap = length - ring_radius(target, member);
    if (gap > radii_near_target * member.radius ||
        (gap > touching_gap(member) &&
         !is_clear_for(fight, member.unit, (towards.move(gap - touching_gap(member)) + at).saturated()))) {
        return;
    }
    member.circles_target = true;
    member.left = std::max<std::int64_t>(length - rim_of(gathering, member), 0);
    member.drive = towards.move(member.step).saturated();
    member.wanted = member.drive;
    member.heading = units.heading[member.unit] = heading_to(at, target.position, member.heading);
}

/// The disc that a gathering would fill, as what a walker at its edge has left to walk.
std::int64_t reach_of(const Fight& fight, const Gathering& gathering, const CrowdMember& member) {
    // With their elbow room, they cover about 8 / 13 of the ground.
    const Amount all = gathering.shared_area * 13 / 8;
    if (gathering.target) {
        const Amount own = gathering.area * 13 / 8 + square_of({ring_radius(*gathering.target, member), 0});
        return sqrt(std::max(own, all)).raw() - rim_of(gathering, member);
    }
    // Before a wall they have only half of the disc.
    return sqrt(all * (fight.state.units.route.falls_short[member.unit] ? 2 : 1) + gathering.hollow).raw();
}

/// How much it may waste on looking for a place in the ring round its target. Zero if that is full.
std::int64_t patience_for_ring(const Gathering* gathering, const CrowdMember& member) {
    if (gathering == nullptr || !gathering->target) {
        return 0;
    }
    // A ring of radius R holds a little over 3 R / r bodies of radius r.
    const Amount room = Amount::from_raw(3 * ring_radius(*gathering->target, member) * member.radius >> 16);
    return gathering->area + square_of({member.radius, 0}) <= room
               ? patience_round(*gathering->target, member)
               : 0;
}

bool is_behind_own_gathering(Fight& fight, std::uint32_t number) {
    Ground& ground = *fight.ground;
    const CrowdMember& self = ground.members[number];
    const Bearing ahead{self.drive};
    const std::span<const CrowdGrid::Disc> discs = ground.crowd_grid.overlapping(number);
    return std::any_of(discs.begin(), discs.end(), [&](const CrowdGrid::Disc& disc) {
        const CrowdMember& other = ground.members[disc.number];
        const Point offset = Point{disc.x, disc.y} - fight.state.units.position[self.unit];
        return has_gathered_for(other, self) && dot(ahead, offset) > 0 &&
               absolute(shift_rounded(cross(ahead, offset), Bearing::fraction_bits)) <
                   std::int64_t{self.radius} + other.radius;
    });
}

void note_progress(Fight& fight, std::uint32_t unit, const Progress& progress) {
    Units& units = fight.state.units;
    RouteColumns& route = units.route;
    const std::int64_t radius = patience_radius(fight, unit);
    if (progress.left + radius / 2 < route.least_left[unit].raw()) {
        route.least_left[unit] = Amount::from_raw(progress.left);
        route.wasted[unit] = {};
        return;
    }
    const std::int64_t before = route.wasted[unit].raw();
    const std::int64_t wasted =
        before + std::min(progress.step, radius) / (progress.is_excused ? excused_steps_to_one : 1) + 1;
    if (wasted > radii_before_giving_up * radius) {
        forget_route(units, unit);
        end_walk(fight, unit, fight.traits[unit].is_solid ? Blockage::crowd : Blockage::wall);
        return;
    }
    route.wasted[unit] = Amount::from_raw(wasted);
    if (const std::int64_t span = radii_before_new_route * radius;
        wasted / span != before / span && progress.follows_route &&
        !is_clear_for(fight, unit, leg_of(fight, unit).end)) {
        units.gait[unit] = Gait::setting_off;
    }
}

} // namespace

void finish_step(Fight& fight, std::uint32_t unit, const Progress& progress) {
    Units& units = fight.state.units;
    const bool has_route = units.gait[unit] == Gait::walking;
    if (const Leg leg = leg_of(fight, unit); !leg.is_last || units.position[unit] != leg.end) {
        if (has_route) {
            note_progress(fight, unit, progress);
        }
    } else if (has_route || leg.end == units.goal[unit]) {
        units.route.least_left[unit] = {};
        settle_by_goal(fight, unit);
    } else {
        forget_route(units, unit);
    }
}

void settle_by_goal(Fight& fight, std::uint32_t unit) {
    Units& units = fight.state.units;
    RouteColumns& route = units.route;
    const bool has_route = units.gait[unit] == Gait::walking;
    const bool falls_short = route.falls_short[unit] && (has_route || route.has_arrived[unit]);
    route.goal.set(unit, units.goal[unit]);
    forget_route(units, unit);
    route.has_arrived[unit] = true;
    route.falls_short[unit] = falls_short;
    route.ticks_waited[unit] = 0;
    end_walk(fight, unit, falls_short ? std::optional{Blockage::wall} : std::nullopt);
}

void list_gatherings(Fight& fight) {
    Ground& ground = *fight.ground;
    add_up_gatherings(fight);
    share_ground_between_teams(ground.gatherings);
    if (std::none_of(ground.gatherings.begin(), ground.gatherings.end(),
                     [](const Gathering& each) { return each.has_room_for_target; })) {
        return;
    }
    for (std::uint32_t number = 0; number < ground.members.size(); ++number) {
        const CrowdMember& member = ground.members[number];
        if (Gathering* const gathering = member.has_arrived ? gathering_of(ground, member) : nullptr;
            gathering != nullptr && gathering->has_room_for_target &&
            square_of(Point{fight.state.units.position[member.unit]} - member.goal) == gathering->nearest) {
            look_for_target(fight, number, *gathering);
        }
    }
    for (CrowdMember& member : ground.members) {
        if (const Gathering* const gathering =
                member.has_arrived || member.step != 0 ? gathering_of(ground, member) : nullptr;
            gathering != nullptr && gathering->target) {
            member.is_in_ring = is_within(*gathering->target, body_of(fight, member), touching_gap(member));
            if (member.step != 0) {
                turn_to_target(fight, member, *gathering, *gathering->target);
            }
        }
    }
}

void list_staying(Fight& fight) {
    Ground& ground = *fight.ground;
    ground.staying.clear();
    for (const std::uint32_t number : ground.sent_again) {
        const CrowdMember& member = ground.members[number];
        if (const Gathering* const gathering = gathering_of(ground, member);
            gathering != nullptr && gathering->is_anchored &&
            (member.is_in_ring || member.left <= member.radius || is_behind_own_gathering(fight, number))) {
            ground.staying.push_back(number);
        }
    }
}

bool is_near_enough(const Fight& fight, const CrowdMember& self, const Neighbours& near) {
    if (self.is_in_ring || near.touches_unit_on_goal) {
        return true;
    }
    const std::int64_t wasted = wasted_by(fight, self);
    if (!near.meets_stander) {
        // Walkers whose goals are too close for them all would otherwise shove each other off those for ever.
        return near.count != 0 && is_on_threshold(self) && wasted > radii_for_a_concession * self.radius;
    }
    const std::int64_t concession = wasted / radii_for_a_concession;
    const Gathering* const gathering = gathering_of(*fight.ground, self);
    if (wasted < patience_for_ring(gathering, self)) {
        return false;
    }
    // Unless an ally has got there, those who stand in its way are keeping it from its goal.
    if (gathering == nullptr || !near.meets_gathering) {
        return self.left - std::min<std::int64_t>(concession, self.radius) <= self.radius;
    }
    return self.left - concession <= std::max(reach_of(fight, *gathering, self), next_to_goal(self)) ||
           wasted > radii_before_settling_anywhere * self.radius;
}

bool is_tired_of_pressing(const Fight& fight, const CrowdMember& self) {
    return wasted_by(fight, self) > radii_before_going_round * self.radius;
}

bool is_tired_of_going_round(const Fight& fight, const CrowdMember& self) {
    const std::int64_t radii =
        self.left < radii_near_goal * self.radius ? radii_before_pushing_near_goal : radii_before_pushing;
    return wasted_by(fight, self) > radii * self.radius;
}

} // namespace lockhit::detail
