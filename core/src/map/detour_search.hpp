#pragma once

#include "map/min_heap.hpp"
#include "map/prepared_map.hpp"

namespace lockhit::detail {

/// A* among obstacles too. It tests a leg only when that is the best one left, and gives an obstacle nodes
/// only once a leg has met it. So obstacles that are out of the way cost nothing.
class DetourSearch {
public:
    /// Whether there is a way between two places that are free of the obstacles.
    bool search(const PreparedMap& map, const WallSet& obstacles, Place from, Place to);
    /// After a search that found none: whether there is one to this other place.
    bool search_on(Place to);
    /// Adds the nodes of the way that was last found.
    void add_corners(std::vector<Waypoint>& path) const;

private:
    /// Numbered as the map's nodes are, and after them come the start, the goals and the obstacles' corners.
    struct Visit {
        std::uint32_t search = 0;
        std::uint32_t parent = no_index;
        std::int64_t cost = INT64_MAX;
        std::uint32_t first_side_link = no_index;
    };
    /// A link between one of the map's nodes and one of the others.
    struct SideLink {
        std::uint32_t to = 0;
        std::uint32_t next = no_index;
    };
    struct Leg {
        std::uint32_t from = 0;
        std::uint32_t to = 0;
        std::int64_t cost = 0;
    };

    Visit& visit(std::uint32_t node);
    [[nodiscard]] const Node& node_at(std::uint32_t node) const;
    [[nodiscard]] bool is_end(std::uint32_t node) const;
    void add_side_links(std::uint32_t node, Place place);
    std::uint32_t add_node(const Node& node, std::optional<Place> place);
    void add_obstacle(std::uint32_t obstacle);
    void offer(std::uint32_t from, std::uint32_t to);
    void offer_if_linked(std::uint32_t from, std::uint32_t to);
    void expand(std::uint32_t node);
    void aim_at(Place goal);
    void run();
    bool add_obstacles_by_way();
    bool finish();

    const PreparedMap* map_ = nullptr;
    const WallSet* obstacles_ = nullptr;
    std::uint32_t first_added_ = 0;
    std::uint32_t goal_ = 0;
    Vec2 aim_{};
    Landmarks::Goal bounds_;
    std::uint32_t search_ = 0;
    std::vector<Visit> visits_;
    std::vector<Node> added_;
    std::vector<SideLink> side_links_;
    std::vector<Leg> legs_;
    std::vector<std::uint8_t> is_met_;
    MinHeap open_;
    Viewpoint viewpoint_;
    WallGrower grower_;
};

} // namespace lockhit::detail
