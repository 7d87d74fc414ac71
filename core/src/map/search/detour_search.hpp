#pragma once

#include "map/prepared_map.hpp"
#include "map/search/min_heap.hpp"

namespace lockhit::detail {

/// A* among obstacles too. It tests a leg only when that is the best one left, and gives an obstacle nodes
/// only once a leg has met it. So obstacles that are out of the way cost nothing.
///
/// Its work grows with the square of the corners that it has met, so it gives up past a number of them. Where
/// there are that many, it uses nothing that a mirror changes, so that a mirrored search gives up alike.
class DetourSearch {
public:
    enum class Outcome : std::uint8_t { found, cut_off, unfinished, given_up };

    /// Whether the obstacles have corners enough for a search to give up.
    [[nodiscard]] static bool may_give_up(const PreparedMap& map, const WallSet& obstacles);

    /// Both places are free of the obstacles, which must last as long as the search.
    void begin(const PreparedMap& map, const WallSet& obstacles, Place from, Place to, bool is_limited);
    /// After a search that was cut off: makes this other place its goal.
    void aim_at(Place goal);
    /// Goes on, for at most about so many legs.
    Outcome run(std::int64_t legs = INT64_MAX);
    /// Adds the nodes of the way that was found.
    void add_corners(std::vector<Waypoint>& path) const { add_way(visits_[goal_].parent, path); }
    /// Adds the way to the node nearest to `aim` of those that it has come to, and gives that.
    Place add_corners_towards(Vec2 aim, std::vector<Waypoint>& path) const;
    /// About how many legs lead to a new goal.
    [[nodiscard]] std::int64_t live_count() const { return size32(live_); }

private:
    /// Numbered as the map's nodes are, and after them come the added ones, of which the first is the start.
    struct Visit {
        std::uint32_t search = 0;
        std::uint32_t parent = no_index;
        std::int64_t cost = INT64_MAX;
        std::uint32_t first_side_link = no_index;
        /// The obstacle that last stopped a leg from here or to here, and so may well stop the next.
        std::uint32_t blocker = no_index;
    };
    /// A corner of a grown obstacle, a stop on its edge, or with no obstacle, the start or a goal.
    struct Added {
        Node node{};
        std::uint32_t obstacle = no_index;
    };
    /// A link between one of the map's nodes and an added one.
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
    [[nodiscard]] Vec2 point_of(std::uint32_t node) const;
    [[nodiscard]] bool is_end(std::uint32_t node) const;
    [[nodiscard]] bool buries(const WallEdge& edge, Vec2 point) const;
    void add_side_links(std::uint32_t node, Place place);
    std::uint32_t add_node(const Added& added, std::optional<Place> place);
    void add_if_free(const Added& added);
    void add_obstacle(std::uint32_t obstacle);
    bool add_obstacles_by_way();
    void offer(std::uint32_t from, std::uint32_t to);
    void offer_if_linked(std::uint32_t from, std::uint32_t to);
    void expand(std::uint32_t node);
    void take(Leg leg);
    void add_way(std::uint32_t last, std::vector<Waypoint>& path) const;

    const PreparedMap* map_ = nullptr;
    const WallSet* obstacles_ = nullptr;
    Place start_;
    bool is_limited_ = false;
    std::int64_t corners_met_ = 0;
    std::uint32_t first_added_ = 0;
    std::uint32_t goal_ = 0;
    Landmarks::Goal bounds_;
    std::uint32_t search_ = 0;
    std::vector<Visit> visits_;
    std::vector<Added> added_;
    /// The added nodes, but for earlier goals and those in an obstacle that was met.
    std::vector<std::uint32_t> live_;
    std::vector<SideLink> side_links_;
    std::vector<Leg> legs_;
    std::vector<std::uint8_t> is_met_;
    MinHeap open_;
    Viewpoint viewpoint_;
    WallGrower grower_;
};

} // namespace lockhit::detail
