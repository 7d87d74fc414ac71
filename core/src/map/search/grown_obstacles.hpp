#pragma once

#include "map/prepared_map.hpp"

namespace lockhit::detail {

/// The obstacles as one query sees them. Each is grown when it is first asked for, so those that are out of
/// the way cost nothing. Its points are numbered in that order, so no result may depend on their numbers.
class GrownObstacles {
public:
    enum class Kind : std::uint8_t {
        corner, ///< A path can turn round it.
        hollow, ///< A point of an outline that no path turns round.
        stop,   ///< A path may leave it in any direction.
    };
    struct Spot {
        Node node{};
        Kind kind = Kind::stop;
    };
    /// The part of an outline that is grown from one `WallEdge`, and the stops on it. That of a polygon's
    /// side runs from the middle of one corner's arc to the middle of the next, so that no mirror changes it.
    struct Piece {
        std::uint32_t first = 0;
        std::uint32_t sides = 0;
        /// The points of the whole outline.
        std::uint32_t end_of_outline = 0;
        std::uint32_t outline_size = 0;
        std::uint32_t first_stop = 0;
        std::uint32_t end_of_stops = 0;

        /// For up to one turn round the outline.
        [[nodiscard]] std::uint32_t point(std::uint32_t i) const {
            return first + i < end_of_outline ? first + i : first + i - outline_size;
        }
        [[nodiscard]] bool is_whole() const { return sides == outline_size; }
        [[nodiscard]] std::uint32_t point_count() const { return is_whole() ? sides : sides + 1; }
    };

    /// The map and the obstacles must last until the next call.
    void begin(const PreparedMap& map, const WallSet& obstacles);

    [[nodiscard]] const PreparedMap& map() const { return *map_; }
    [[nodiscard]] const WallSet& obstacles() const { return *obstacles_; }
    [[nodiscard]] std::uint32_t size() const { return size32(spots_); }
    [[nodiscard]] const Spot& operator[](std::uint32_t number) const { return spots_[number]; }

    /// No piece lies further from an edge of this thickness.
    [[nodiscard]] std::int64_t margin_for(std::int64_t thickness) const {
        return distance_ + most_bulge(distance_, distance_ + thickness) + 32;
    }
    /// It has no sides if the obstacle is a copy of another.
    Piece piece_of(std::uint32_t edge) {
        if (!is_grown_[obstacles_->edge(edge).wall]) {
            grow(obstacles_->edge(edge).wall);
        }
        return pieces_[edge];
    }
    /// Adds a stop at an end of a path. If that lies inside a grown obstacle, it also adds one where it steps
    /// straight out. Gives the number of the first.
    std::uint32_t add_end(Vec2 end);

private:
    [[nodiscard]] bool is_copy(std::uint32_t obstacle) const;
    void grow(std::uint32_t obstacle);
    void add_outline(std::span<const GrownPoint> grown);
    void cut_into_pieces(std::span<const GrownPoint> grown, std::uint32_t first,
                         std::span<Piece> pieces) const;
    void add_stops(const WallEdge& edge, Piece& piece);

    const PreparedMap* map_ = nullptr;
    const WallSet* obstacles_ = nullptr;
    std::int64_t distance_ = 0;
    std::vector<Spot> spots_;
    std::vector<bool> is_grown_;
    /// By edge. Stale until its obstacle is grown.
    std::vector<Piece> pieces_;
    std::vector<Vec2> steps_out_;
    WallGrower grower_;
};

} // namespace lockhit::detail
