#pragma once

#include "map/prepared_map.hpp"

namespace lockhit::detail {

/// Goes through the places on the edge of the free space that could be the nearest to a point, nearest first.
///
/// It looks in rings that double, and quarters each into cells until few obstacles have their edge in one.
/// A cell that an obstacle covers is dropped, so those that are buried under others are never grown. Cells
/// are laid out from the point, so a mirrored search has the mirrored ones.
class PlaceSearch {
public:
    struct Query {
        Vec2 point{};
        /// Of two that are equally near, the nearer to this comes first.
        Vec2 preferred = point;
        /// Any, by default.
        std::uint32_t region = no_index;
        std::int64_t reach = 4 * map_frame;
        /// By obstacle, whether places beside it are wanted. All are while it is empty, which it may cease to
        /// be during the search.
        const std::vector<bool>* is_wanted = nullptr;
    };

    /// The first for which `accepts(place)`.
    template <class Accepts>
    std::optional<Place> nearest(const PreparedMap& map, const WallSet& obstacles, const Query& query,
                                 const Accepts& accepts) {
        begin(map, obstacles, query);
        std::optional<Place> place = next();
        while (place && !accepts(*place)) {
            place = next();
        }
        return place;
    }

private:
    struct Candidate {
        std::uint64_t distance_squared = 0;
        std::uint64_t from_preferred = 0;
        Vec2 point{};
    };
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };
    /// A square with its border.
    struct Cell {
        Point centre{};
        std::int64_t half = 0;
        /// In `listed_`: those whose grown edge may pass through it.
        Run obstacles{};
        std::uint64_t distance_squared = 0;

        [[nodiscard]] bool meets(Segment line, std::int64_t margin) const;
    };
    enum class Cover : std::uint8_t { none, part, all };

    static bool is_later(const Candidate& a, const Candidate& b);
    static bool is_further(const Cell& a, const Cell& b) { return a.distance_squared > b.distance_squared; }

    void begin(const PreparedMap& map, const WallSet& obstacles, const Query& query);
    std::optional<Place> next();
    void widen_ring();
    void add(Point point);
    [[nodiscard]] Cover cover_of(const Cell& cell, std::uint32_t obstacle) const;
    void add_cell(Point centre, std::int64_t half, Run among);
    [[nodiscard]] std::span<const std::uint32_t> obstacles_in(const Cell& cell) const {
        return std::span{listed_}.subspan(cell.obstacles.first, cell.obstacles.count);
    }
    [[nodiscard]] bool is_wanted(const Cell& cell) const;
    void open(const Cell& cell);
    std::span<const Segment> grown(std::uint32_t obstacle);
    void add_places_in(const Cell& cell);

    const PreparedMap* map_ = nullptr;
    const WallSet* obstacles_ = nullptr;
    Query query_{};
    /// The ring holds what is over `beyond_` away and within `reach_`.
    std::int64_t beyond_ = 0;
    std::int64_t reach_ = 0;
    std::optional<Vec2> last_;
    /// Both are heaps, with the nearest on top.
    std::vector<Candidate> candidates_;
    std::vector<Cell> cells_;
    std::vector<std::uint32_t> listed_;
    /// By obstacle, its run of `grown_edges_`, which is empty until it is grown.
    std::vector<Run> grown_;
    std::vector<Segment> grown_edges_;
    std::vector<Segment> cell_edges_;
    BoxTree cell_tree_;
    WallGrower grower_;
};

} // namespace lockhit::detail
