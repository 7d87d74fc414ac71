#pragma once

#include "map/search/lookout.hpp"

#include <tuple>

namespace lockhit::detail {

/// A* among obstacles too. From each node it looks only where a taut path can go on, which is behind the
/// node's own wall, and it tests a leg only when that is the best one left.
///
/// The order of its work depends on the landmarks, which a mirror changes. The shortest way does not.
class DetourSearch {
public:
    enum class Outcome : std::uint8_t { found, cut_off, unfinished };

    /// Forgets where it has been. The obstacles must last as long as the search.
    void begin(GrownObstacles& grown);
    /// Both places are free of the obstacles. It will not go where it has been since `begin`.
    void set_off(Place from, Place to);
    /// Goes on, for at most so many legs.
    Outcome run(std::int64_t legs = INT64_MAX);
    /// Adds the nodes of the way that was found.
    void add_corners(std::vector<Waypoint>& path) const;

    /// A quick look for a leg to a place beside an obstacle, from where it has been. It may miss one.
    [[nodiscard]] bool is_plainly_joined_to(Place place) const;
    /// After a search that was cut off: whether it could have gone on to this place.
    [[nodiscard]] bool is_joined_to(Place place);
    /// After a search that was cut off, it has seen each obstacle that it can get to.
    [[nodiscard]] bool has_seen(std::uint32_t edge) const { return seen_from_[edge] != no_index; }

private:
    /// Numbered as the map's nodes are, and after them come the points of the grown obstacles.
    struct Visit {
        std::uint32_t search = 0;
        std::uint32_t parent = no_index;
        std::int64_t cost = INT64_MAX;
    };
    /// With no node to lead to, it stands for all legs that the last look from its node left out.
    struct Leg {
        /// No way to the goal by it is shorter.
        std::int64_t least = 0;
        std::int64_t cost = 0;
        std::uint32_t from = 0;
        std::uint32_t to = no_index;

        bool operator<(const Leg& other) const {
            return std::tie(least, cost, from, to) > std::tie(other.least, other.cost, other.from, other.to);
        }
    };
    /// A start or a goal, which is followed by the steps out from it.
    struct End {
        std::uint32_t node = 0;
        std::uint32_t end_of_steps = 0;
    };
    /// The directions in which a path goes on from a node.
    struct Wedges {
        std::array<Wedge, 4> items{};
        std::size_t count = 0;

        [[nodiscard]] const Wedge* begin() const { return items.data(); }
        [[nodiscard]] const Wedge* end() const { return items.data() + count; }
    };

    End add_end(Vec2 point);
    [[nodiscard]] std::int64_t cost_to(std::uint32_t node) const;
    [[nodiscard]] const Node& node_of(std::uint32_t node) const;
    [[nodiscard]] bool is_stop(std::uint32_t node) const;
    [[nodiscard]] Wedges wedges_of(std::uint32_t node) const;
    [[nodiscard]] bool is_open(std::uint32_t from, std::uint32_t to) const;
    [[nodiscard]] bool leads_to(std::uint32_t node, Vec2 point) const;
    [[nodiscard]] bool any_leads_to(const GrownObstacles::Piece& piece, Vec2 point) const;
    [[nodiscard]] Leg leg_between(std::uint32_t from, std::uint32_t to) const;
    void push(const Leg& leg);
    void offer(std::uint32_t from, std::uint32_t to);
    void offer_map_nodes(std::uint32_t node);
    void offer_obstacles(std::uint32_t node, std::int64_t least, std::int64_t offered);
    void arrive(const Leg& leg);

    GrownObstacles* grown_ = nullptr;
    const PreparedMap* map_ = nullptr;
    std::uint32_t map_nodes_ = 0;
    End start_;
    End goal_;
    Landmarks::Goal bounds_;
    /// Visits from before `first_search_` are stale.
    std::uint32_t first_search_ = 0;
    std::uint32_t search_ = 0;
    std::vector<Visit> visits_;
    /// By edge of the obstacles, the first node that saw it.
    std::vector<std::uint32_t> seen_from_;
    /// A heap, with the least on top.
    std::vector<Leg> open_;
    Viewpoint viewpoint_;
    Lookout lookout_;
};

} // namespace lockhit::detail
