#pragma once

#include "combat/state/column_groups.hpp"
#include "map/crowd/crowd_grid.hpp"
#include "map/crowd/steering.hpp"
#include "map/search/navigator.hpp"

// What a world with a map keeps that is not state.
namespace lockhit::detail {

/// No wall or obstacle is this near to the centre. It spares a walker the sweep, and changes no result.
struct OpenDisc {
    Vec2 centre{};
    /// Negative if it is unknown.
    std::int64_t radius = -1;
};

struct RouteRequest {
    std::uint32_t unit = 0;
    /// Requests are served in this order, which no id and no mirroring changes.
    std::array<std::uint64_t, 4> turn{};
};

/// A route that was found in this tick, which others that are going the same way may take.
struct FreshRoute {
    std::uint32_t unit = 0;
    std::int64_t length = 0;
};

/// A solid unit in one tick.
struct CrowdMember {
    /// Higher ranks move first, and have the right of way.
    std::int64_t rank = 0;
    std::uint32_t unit = 0;
    std::int32_t radius = 0;
    /// How far it can walk, which is zero if it stands, and how far it can move at all.
    std::int32_t step = 0;
    std::int32_t stride = 0;
    /// The step towards its goal, that step once it has given way to others, and the move that it then made.
    Vec2 drive{};
    Vec2 wanted{};
    Vec2 moved{};
    /// The goal that it is walking to, or has arrived by.
    Vec2 goal{};
    std::int64_t left = 0;
    std::uint32_t mass = 1;
    Angle heading{};
    Team team{};
    /// Its columns as the tick began.
    std::int8_t veer = 0;
    bool insists = false;
    bool has_arrived = false;
    /// It has no order, and is free to move.
    bool is_idle = false;
    /// It has got nowhere for a moment.
    bool is_held_up = false;
    /// It touches the target of its gathering, or is so near that it makes straight for it.
    bool is_in_ring = false;
    bool circles_target = false;
};

/// A neighbour that is near enough to matter, and the way to it.
struct Encounter {
    const CrowdMember* other = nullptr;
    Point offset;
    bool yields = false;
};

/// The units of one team that have come to rest by one goal.
struct Gathering {
    Vec2 goal{};
    Team team{};
    /// None of them is on the goal.
    bool has_room_for_target = false;
    /// One of them, or of another team with this goal, is as near as the walls and the target allow.
    bool is_anchored = false;
    bool target_is_obstacle = false;
    /// The sum of their squared radii, the square of the least that any had left to walk, and the squared
    /// distance of the nearest from the goal.
    Amount area{};
    Amount hollow{};
    Amount nearest{};
    /// With that of other teams who have the same goal.
    Amount shared_area{};
    std::optional<Body> target{};
};

struct Turn {
    std::int64_t rank = 0;
    std::uint32_t member = 0;
};

struct Ground {
    /// By layer. Within a tick, they are as they were when it began.
    std::array<WallSet, all_layers.size()> obstacles;
    std::uint64_t obstacle_sum = 0;
    bool obstacles_are_current = false;
    /// By unit.
    std::vector<OpenDisc> open_discs;

    Navigator navigator;
    Path path;
    Wall traced;
    std::vector<RouteRequest> requests;
    std::vector<FreshRoute> fresh_routes;
    std::vector<std::uint8_t> is_waypoint_used;

    std::vector<CrowdMember> members;

    std::vector<Turn> turns;
    std::vector<Turn> spare_turns;
    CrowdGrid crowd_grid;
    std::vector<Encounter> encounters;
    /// What a unit must keep to, and what it would like to.
    Steering steering;
    Steering courtesy;
    std::vector<Gathering> gatherings;
    /// The members that have arrived and have the same order again, and those of them that stay where they
    /// are.
    std::vector<std::uint32_t> sent_again;
    std::vector<std::uint32_t> staying;
};

} // namespace lockhit::detail
