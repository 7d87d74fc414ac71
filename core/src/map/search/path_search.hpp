#pragma once

#include "map/prepared_map.hpp"
#include "map/search/min_heap.hpp"

namespace lockhit::detail {

/// A* over a map's links. It finds the shortest way and no other, so a mirrored search gives the mirrored
/// path.
class PathSearch {
public:
    /// Adds the nodes between two places of one region that cannot see each other. False if there is no way.
    bool add_corners(const PreparedMap& map, Place from, Place to, std::vector<Waypoint>& path);

private:
    struct Visit {
        /// The rest is stale unless this is the number of the present search.
        std::uint32_t search = 0;
        std::uint32_t parent = no_index;
        std::int64_t cost = 0;
        std::uint32_t last_leg = 0;
        /// As in the link that it was reached by, or `no_index` from the start.
        std::uint32_t onward = 0;
        Hand hand = Hand::none;
    };

    void begin(const PreparedMap& map);
    Visit& visit(std::uint32_t node);

    std::vector<Visit> visits_;
    std::uint32_t search_ = 0;
    MinHeap open_;
    Viewpoint viewpoint_;
};

} // namespace lockhit::detail
