#pragma once

#include "map/prepared_map.hpp"

namespace lockhit::detail {

/// Goes through the places on the edge of the free space that could be the nearest to a point, nearest first.
class PlaceSearch {
public:
    struct Query {
        Vec2 point{};
        /// Of two that are equally near, the nearer to this comes first.
        Vec2 preferred = point;
        /// Any, by default.
        std::uint32_t region = no_index;
        std::int64_t reach = 4 * map_frame;
    };

    /// The first for which `accepts(place)`.
    template <class Accepts>
    std::optional<Place> nearest(const PreparedMap& map, const WallSet& obstacles, const Query& query,
                                 const Accepts& accepts) {
        // A point is free even on a thin wall, from where it could go on to either side.
        const Fixed radius = std::max(map.radius, Fixed::from_raw(16));
        std::int64_t searched = -1;
        for (std::int64_t reach = map.radius.raw() + Fixed::scale / 2; searched < query.reach; reach *= 2) {
            reach = std::min(reach, query.reach);
            gather(map, obstacles, query, searched, reach);
            for (const Candidate& candidate : candidates_) {
                const std::optional<Place> place = map.mesh.locate(candidate.point, query.region);
                if (place && obstacles.is_free({place->point, radius}) && accepts(*place)) {
                    return place;
                }
            }
            searched = reach;
        }
        return std::nullopt;
    }

private:
    struct Candidate {
        std::uint64_t distance_squared = 0;
        Vec2 point{};
    };

    /// Lists those that are over `beyond` away and within `reach`, in order.
    void gather(const PreparedMap& map, const WallSet& obstacles, const Query& query, std::int64_t beyond,
                std::int64_t reach);
    void grow_obstacles(const PreparedMap& map, const WallSet& obstacles, const Query& query,
                        std::int64_t reach);

    std::vector<Candidate> candidates_;
    std::vector<std::uint32_t> near_obstacles_;
    std::vector<Segment> obstacle_edges_;
    BoxTree obstacle_tree_;
    WallGrower grower_;
};

} // namespace lockhit::detail
