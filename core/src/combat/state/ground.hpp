#pragma once

#include "combat/state/column_groups.hpp"
#include "map/crowd_grid.hpp"
#include "map/navigator.hpp"
#include "map/steering.hpp"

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

/// A solid unit as the tick began.
struct CrowdMember {
    std::uint32_t unit = 0;
    std::int32_t radius = 0;
    /// The furthest that it can move in this tick, and the move that it wants. Both are zero if it stays.
    std::int32_t stride = 0;
    Vec2 intent{};
    /// Higher ranks have the right of way. A shoved unit passes on the rank of its shover.
    std::int64_t rank = 0;
    std::int64_t lent_rank = 0;
    /// How far it has left to walk, and how far it could walk in this tick. The second is zero if it stands.
    std::int64_t left = 0;
    std::int32_t step = 0;
    /// Whether the tick has already moved it.
    bool is_displaced = false;
};

/// The ground that the units which came to rest by one goal take up, as the sum of their squared radii.
struct Gathering {
    Vec2 goal{};
    Amount area{};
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
    CrowdGrid crowd_grid;
    Steering steering;
    std::vector<Gathering> gatherings;
};

} // namespace lockhit::detail
