#pragma once

#include "map/search/grown_obstacles.hpp"
#include "map/search/wedge.hpp"

#include <array>

namespace lockhit::detail {

/// Finds the pieces of grown obstacles that may be seen from a point, nearest first. Each casts a shadow, and
/// a box of the tree that is all in shadow is passed over. So its work follows what is in view.
///
/// A shadow counts only for what is further than all that casts it. So what is found does not depend on the
/// shape of the tree, which a mirror changes. A corner hides what is exactly behind it.
class Lookout {
public:
    struct Look {
        Vec2 eye{};
        Wedge wedge{};
        /// It leaves out what no way from the eye to the goal passes that is at most `longest`.
        Vec2 goal{};
        std::int64_t longest = INT64_MAX;
    };
    struct Sighting {
        std::uint32_t edge = 0;
        GrownObstacles::Piece piece{};
        /// Whether the eye may be on the piece, or inside it.
        bool is_at_eye = false;
    };

    /// There must be an obstacle.
    void begin(GrownObstacles& grown, const Look& look);
    std::optional<Sighting> next();
    /// For a point of the last piece: whether it is in the wedge, and in no shadow so far.
    [[nodiscard]] bool may_see(Point way) const { return look_.wedge.holds(way) && !is_hidden({way, way}); }
    /// Whether `longest` has left out anything.
    [[nodiscard]] bool is_cut_short() const { return is_cut_short_; }

private:
    /// In the order in which those at one distance are taken.
    enum class Kind : std::uint8_t { obstacles, walls, shadow };
    /// A box of a tree, or a shadow.
    struct Item {
        Wedge wedge{};
        std::uint32_t box = 0;
    };
    struct Turn {
        std::uint64_t distance_squared = 0;
        std::uint32_t item = 0;
        Kind kind = Kind::shadow;

        bool operator<(const Turn& other) const {
            return distance_squared != other.distance_squared ? distance_squared > other.distance_squared
                                                              : kind > other.kind;
        }
    };
    /// As offsets from the eye.
    struct Bounds {
        Point low{};
        Point high{};
    };
    struct Tree {
        std::span<const BoxTree::Node> boxes{};
        /// They move a box's corners out by its margin, and make them offsets from the eye.
        Bounds shifts{};

        [[nodiscard]] Bounds bounds_of(std::uint32_t box) const {
            return {Point{boxes[box].low_x, boxes[box].low_y} + shifts.low,
                    Point{boxes[box].high_x, boxes[box].high_y} + shifts.high};
        }
    };

    [[nodiscard]] const Tree& tree_of(Kind kind) const { return trees_[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] bool is_hidden(const Wedge& wedge) const;
    [[nodiscard]] bool is_too_far(const Turn& turn) const;
    void add(Kind kind, std::uint64_t distance_squared, const Item& item);
    void add_box(Kind kind, std::uint32_t box);
    void add_shadow(const Wedge& wedge, std::uint64_t depth_squared);
    void cast_line(const Wedge& ends);
    void cast_piece(GrownObstacles::Piece piece);
    void cast_wall(const WallEdge& edge);
    void darken(Wedge wedge);

    GrownObstacles* grown_ = nullptr;
    Look look_{};
    std::array<Tree, 2> trees_{};
    /// No box this near is too far.
    std::uint64_t near_squared_ = 0;
    bool is_cut_short_ = false;
    std::vector<Item> items_;
    /// A heap, with the nearest on top.
    std::vector<Turn> turns_;
    std::uint32_t obstacle_boxes_left_ = 0;
    /// From right to left. They do not touch.
    std::vector<Wedge> shadows_;
};

} // namespace lockhit::detail
